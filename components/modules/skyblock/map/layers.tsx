// What lies on the map. Everything is placed in the world's coordinates, one pixel to a block.
import { sheetAddress } from "@/lib/modules/skyblock/map/addresses";
import { faultOf } from "@/lib/modules/skyblock/map/fault";
import type { Plan } from "@/lib/modules/skyblock/map/load-plan";
import { spanArea } from "@/lib/modules/skyblock/world/anchors";
import { FACTIONS, QUADRANTS } from "@/lib/modules/skyblock/world/factions";
import { middleOf, zoneArea, type Area } from "@/lib/modules/skyblock/world/grid";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { bridgePath, islandPath } from "../paths";

const over = ({ minX, minZ, maxX, maxZ }: Area) => ({
  left: minX,
  top: minZ,
  width: maxX - minX + 1,
  height: maxZ - minZ + 1,
});

/** Far enough that nobody sees a quadrant's outer edge. */
const QUADRANT_REACH = 4;

export function Quadrants({ plan, world }: { plan: Plan; world: Area }) {
  const { layout } = plan.sky;
  const middle = middleOf(layout);
  const side = (world.maxX - world.minX) * QUADRANT_REACH;
  return FACTIONS.map((faction) => {
    const { x, z } = QUADRANTS[faction];
    const place = { left: middle - (x < 0 ? side : 0), top: middle - (z < 0 ? side : 0) };
    return (
      <div
        key={faction}
        data-faction={faction}
        className="sky-quadrant"
        style={{ ...place, width: side, height: side }}
      />
    );
  });
}

export const Sheets = ({ plan }: { plan: Plan }) =>
  plan.sheets.map((sheet) => (
    <img
      key={`${sheet.column} ${sheet.row}`}
      src={sheetAddress(sheet)}
      alt=""
      loading="lazy"
      draggable={false}
      style={{ left: sheet.minX, top: sheet.minZ, width: sheet.side, height: sheet.side }}
    />
  ));

interface IslandsProps {
  plan: Plan;
  names: Map<number, string>;
  /** The islands whose names show at any zoom. */
  marked: (number | undefined)[];
}

export async function Islands({ plan, names, marked }: IslandsProps) {
  const { t } = await pageContext();
  return plan.islands.map((island) => (
    <Link
      key={island.id}
      href={islandPath(island.id)}
      prefetch={false}
      draggable={false}
      data-faction={island.faction}
      data-marked={marked.includes(island.id) || undefined}
      className="sky-zone"
      style={over(zoneArea(plan.sky.layout, island, island.zoneSide))}
    >
      <span>
        <b>{names.get(island.id)}</b>{" "}
        {island.status === "ready"
          ? t("skyblock.map.level", { level: island.level })
          : t(`skyblock.map.${island.status === "kept" ? "abandoned" : "building"}`)}
      </span>
    </Link>
  ));
}

export async function Bridges({ plan, names }: Omit<IslandsProps, "marked">) {
  const { t } = await pageContext();
  const { layout, settings } = plan.sky;
  return plan.bridges.map((bridge) => {
    const ends = { from: names.get(bridge.fromId) ?? "", to: names.get(bridge.toId) ?? "" };
    const fault = faultOf(bridge);
    const link = { href: bridgePath(bridge.id), prefetch: false, draggable: false };
    const label = t(`skyblock.map.${bridge.status === "validated" ? "bridge" : "site"}`, ends);
    return [
      <Link
        key={bridge.id}
        {...link}
        aria-label={label}
        title={label}
        data-status={bridge.status}
        className="sky-span"
        style={over(spanArea(layout, bridge.from, bridge.to, settings.corridor_width))}
      />,
      fault && (
        <Link
          key={`fault ${bridge.id}`}
          {...link}
          tabIndex={-1}
          className="sky-fault"
          style={{ left: fault.at.x, top: fault.at.z }}
        >
          <span>{t(`skyblock.map.faults.${fault.result}`)}</span>
        </Link>
      ),
    ];
  });
}
