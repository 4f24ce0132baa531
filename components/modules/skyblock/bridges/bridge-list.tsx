import { ChevronRight } from "lucide-react";
import { bridgesOfFaction } from "@/lib/modules/skyblock/bridges/queries";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { Pager } from "@/module-kit/controls";
import { paginate } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { bridgePath } from "../paths";
import { BridgeState } from "./state";

const PER_PAGE = 20;

export async function BridgeList({ faction, page: asked }: { faction: Faction; page: number }) {
  const { db, t, settings, nameOf } = await skyContext();
  const { shown, page, pages } = paginate(await bridgesOfFaction(db, faction), PER_PAGE, asked);
  if (shown.length === 0)
    return (
      <p className="sky-empty">
        {t("skyblock.pages.lists.noBridges", { level: settings.anchor_level })}
      </p>
    );
  return (
    <>
      <ul className="rows">
        {shown.map((bridge) => (
          <li key={bridge.id} className="p-0">
            <Link href={bridgePath(bridge.id)} className="sky-bridge-row">
              {[bridge.from, bridge.to].map((end) => (
                <b key={end.id}>
                  <Emblem faction={end.faction} /> {nameOf(end)}{" "}
                </b>
              ))}
              <BridgeState bridge={bridge} />
              <ChevronRight size={18} />
            </Link>
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} />}
    </>
  );
}
