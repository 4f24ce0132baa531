import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-react";
import { neighboursOf, type Obstacle } from "@/lib/modules/skyblock/bridges/neighbours";
import { bridgesOf, otherEnd, type JoinedBridge } from "@/lib/modules/skyblock/bridges/queries";
import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { anchorOf, SIDES } from "@/lib/modules/skyblock/world/anchors";
import { CommandButton, FollowTopics, Link, Section } from "@/module-kit/ui";
import { open } from "../actions";
import { skyContext } from "../context";
import { Countdown } from "../parts/countdown";
import { IslandLink } from "../parts/island-link";
import { placeText } from "../parts/place-text";
import { bridgePath } from "../paths";
import { ValidateButton } from "./site-buttons";
import { BridgeState, faultSentence } from "./state";

const ARROWS = { north: ArrowUp, east: ArrowRight, south: ArrowDown, west: ArrowLeft };

async function Crossing({ bridge, isOwn }: { bridge: JoinedBridge; isOwn: boolean }) {
  const { t } = await skyContext();
  const fault = isOwn && (await faultSentence(bridge));
  return (
    <>
      <FollowTopics topics={[`skyblock/bridge/${bridge.id}`]} />
      <p className="grid gap-1">
        <BridgeState bridge={bridge} />
        {fault && <span className="text-muted">{fault}</span>}
      </p>
      <div className="mt-auto flex flex-wrap gap-2 *:grow">
        {isOwn && <ValidateButton bridge={bridge} />}
        <Link href={bridgePath(bridge.id)} className="button">
          {t(`skyblock.pages.bridges.${bridge.status === "site" ? "seeSite" : "see"}`)}
        </Link>
      </div>
    </>
  );
}

async function Opening({ island, obstacle }: { island: number; obstacle: Obstacle | undefined }) {
  const { now, t } = await skyContext();
  if (obstacle?.code === "sky_no_anchors") return null;
  if (obstacle)
    return (
      <p className="text-muted">
        {t(`failure.${obstacle.code}`)}{" "}
        {obstacle.until && <Countdown until={obstacle.until} now={now} />}
      </p>
    );
  return (
    <CommandButton
      action={open}
      input={{ island }}
      className="mt-auto"
      done={t("skyblock.pages.bridges.opened")}
    >
      {t("skyblock.pages.bridges.open")}
    </CommandButton>
  );
}

/** What lies on each side of an island: its anchor, its neighbour and the bridge between them. */
export async function Sides({ island, isOwn = false }: { island: NamedIsland; isOwn?: boolean }) {
  const { db, now, t, settings, layout } = await skyContext();
  const [neighbours, bridges] = await Promise.all([
    neighboursOf(db, island, settings, now),
    bridgesOf(db, island.id),
  ]);
  const lead = t(`skyblock.pages.anchors.${island.anchors}`, { level: settings.anchor_level });
  return (
    <Section title={t("skyblock.pages.anchors.title")} lead={lead}>
      <ul className="sky-sides">
        {SIDES.map((side) => {
          const Arrow = ARROWS[side];
          const neighbour = neighbours.find((one) => one.side === side);
          const bridge = bridges.find(
            (one) => otherEnd(one, island.id).id === neighbour?.island.id,
          );
          return (
            <li key={side} data-empty={neighbour ? undefined : ""}>
              <h3>
                <Arrow size={16} /> {t(`skyblock.sides.${side}`)}{" "}
                {island.anchors === "placed" && (
                  <small>{placeText(anchorOf(layout, island, side))}</small>
                )}
              </h3>
              {neighbour ? (
                <IslandLink island={neighbour.island} />
              ) : (
                <p className="m-auto text-muted">{t("skyblock.pages.anchors.nobody")}</p>
              )}
              {bridge && <Crossing bridge={bridge} isOwn={isOwn} />}
              {isOwn && neighbour && !bridge && (
                <Opening island={neighbour.island.id} obstacle={neighbour.obstacle} />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
