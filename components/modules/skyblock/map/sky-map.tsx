import { House } from "lucide-react";
import { islandName } from "@/lib/modules/skyblock/island-name";
import { membershipOf } from "@/lib/modules/skyblock/islands/queries";
import { aroundBridge, aroundIsland, wholeWorld } from "@/lib/modules/skyblock/map/framing";
import { loadPlan } from "@/lib/modules/skyblock/map/load-plan";
import { loadNameables, searchIsland } from "@/lib/modules/skyblock/map/residents";
import { FACTIONS, QUADRANTS } from "@/lib/modules/skyblock/world/factions";
import { pitchOf } from "@/lib/modules/skyblock/world/grid";
import { pageContext } from "@/module-kit/pages";
import { shownName } from "@/module-kit/site";
import { FilterForm, Link, SearchField } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { factionPath, mapPath } from "../paths";
import { Bridges, Islands, Quadrants, Sheets } from "./layers";
import { Faults, MapAge } from "./notes";
import { Viewport } from "./viewport";

async function Corners() {
  const { t } = await pageContext();
  return FACTIONS.map((faction) => {
    const { x, z } = QUADRANTS[faction];
    return (
      <Link
        key={faction}
        href={factionPath(faction)}
        data-faction={faction}
        className={`sky-corner ${x < 0 ? "left-0" : "right-0"} ${z < 0 ? "top-0" : "bottom-0"}`}
      >
        <Emblem faction={faction} />
        {t(`skyblock.factions.${faction}`)}
      </Link>
    );
  });
}

interface Props {
  query: { island?: number; bridge?: number; q?: string };
  /** The viewer's own player. */
  player: string | undefined;
}

export async function SkyMap({ query, player }: Props) {
  const { db, now, t } = await pageContext();
  const [plan, nameables, membership] = await Promise.all([
    loadPlan(db, now),
    loadNameables(db),
    player ? membershipOf(db, player) : undefined,
  ]);
  const names = new Map(nameables.map((island) => [island.id, islandName(t, island)]));
  // There is little room under an island, so one that has no name goes by its owner's alone.
  const labels = new Map(nameables.map(({ id, name, owner }) => [id, name ?? shownName(owner)]));
  const own = membership?.island.id;
  const island = query.q ? await searchIsland(db, names, query.q) : query.island;
  const focus = aroundIsland(plan, island) ?? aroundBridge(plan, query.bridge);
  const isMissing = !focus && Boolean(query.q ?? query.island ?? query.bridge);
  const world = wholeWorld(plan);

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <FilterForm className="min-w-0 flex-1 sm:max-w-72">
          <SearchField label={t("skyblock.map.search")} defaultValue={query.q} />
        </FilterForm>
        {own && (
          <Link href={mapPath("island", own)} scroll={false} className="button max-sm:px-2.5">
            <House aria-hidden size={18} />
            <span className="max-sm:sr-only">{t("skyblock.map.mine")}</span>
          </Link>
        )}
        <MapAge />
      </div>
      <p role="status" className="text-sm font-bold text-gold empty:hidden">
        {isMissing && t(`skyblock.map.${query.q ? "noMatch" : "gone"}`)}
        {!isMissing && plan.islands.length === 0 && t("skyblock.map.empty")}
      </p>
      <Viewport
        world={world}
        focus={focus ?? world}
        pitch={pitchOf(plan.sky.layout)}
        subject={`${island} ${query.bridge}`}
        overlay={<Corners />}
        labels={{
          map: t("skyblock.map.label"),
          zoomIn: t("skyblock.map.zoomIn"),
          zoomOut: t("skyblock.map.zoomOut"),
          showAll: t("skyblock.map.showAll"),
        }}
      >
        <Quadrants plan={plan} world={world} />
        <Sheets plan={plan} />
        <Bridges plan={plan} names={names} />
        <Islands plan={plan} names={labels} marked={[own, island]} />
      </Viewport>
      <Faults plan={plan} names={names} own={own} />
    </div>
  );
}
