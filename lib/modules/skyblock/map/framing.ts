// Which part of the world the map shows.
import { spanArea } from "../world/anchors";
import { middleOf, pitchOf, squareAround, zoneArea, type Area } from "../world/grid";
import { faultOf } from "./fault";
import type { Plan } from "./load-plan";

const widened = ({ minX, minZ, maxX, maxZ }: Area, by: number): Area => ({
  minX: minX - by,
  minZ: minZ - by,
  maxX: maxX + by,
  maxZ: maxZ + by,
});

/** A square around the middle of the world, so that all four quadrants always show. */
export function wholeWorld({ sky: { layout }, islands }: Plan): Area {
  const ringOf = (index: number) => (index < 0 ? -index : index + 1);
  const rings = islands.reduce(
    (most, { column, row }) => Math.max(most, ringOf(column), ringOf(row)),
    1,
  );
  const middle = middleOf(layout);
  return squareAround({ x: middle, z: middle }, rings * pitchOf(layout));
}

const MARGIN = { island: 24, span: 40, fault: 44 };

export function aroundIsland({ sky, islands }: Plan, id: number | undefined): Area | undefined {
  const island = islands.find((one) => one.id === id);
  return island && widened(zoneArea(sky.layout, island, island.zoneSide), MARGIN.island);
}

/** A bridge that has failed is shown at its fault. */
export function aroundBridge({ sky, bridges }: Plan, id: number | undefined): Area | undefined {
  const bridge = bridges.find((one) => one.id === id);
  if (!bridge) return undefined;
  const at = faultOf(bridge)?.at;
  return at
    ? squareAround(at, MARGIN.fault)
    : widened(spanArea(sky.layout, bridge.from, bridge.to, 1), MARGIN.span);
}
