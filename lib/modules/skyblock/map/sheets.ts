// The map is cut into square sheets, so that a browser loads a few pictures and not one for each island.
import { groupBy } from "@/module-kit/shared";
import { sha256 } from "@/module-kit/site";
import { cellArea, pitchOf, type Area, type Cell, type Layout } from "../world/grid";

const CELLS_A_SIDE = 4;

/** An island's cell, or the gap that a bridge crosses. */
export interface Piece {
  kind: "island" | "bridge";
  id: number;
  pictureHash: string;
  area: Area;
}

export interface Sheet extends Cell {
  minX: number;
  minZ: number;
  side: number;
  version: string;
  pieces: Piece[];
}

/** The void between two neighbouring cells. */
export function gapBetween(layout: Layout, one: Cell, other: Cell): Area {
  const [a, b] = [cellArea(layout, one), cellArea(layout, other)];
  return one.row === other.row
    ? { ...a, minX: Math.min(a.maxX, b.maxX) + 1, maxX: Math.max(a.minX, b.minX) - 1 }
    : { ...a, minZ: Math.min(a.maxZ, b.maxZ) + 1, maxZ: Math.max(a.minZ, b.minZ) - 1 };
}

/** The sheets that have something on them. A sheet starts at a cell, and ends after a gap. */
export function sheetsOf(layout: Layout, pieces: readonly Piece[]): Sheet[] {
  const side = CELLS_A_SIDE * pitchOf(layout);
  const origin = cellArea(layout, { column: 0, row: 0 }).minX;
  const placeOf = ({ area }: Piece): Cell => ({
    column: Math.floor((area.minX - origin) / side),
    row: Math.floor((area.minZ - origin) / side),
  });
  const groups = groupBy(pieces, (piece) => Object.values(placeOf(piece)).join());
  return [...groups.values()].map((own) => {
    const { column, row } = placeOf(own[0]);
    const names = own.map(({ kind, id, pictureHash }) => `${kind} ${id} ${pictureHash}`);
    const version = sha256(names.sort().join()).slice(0, 12);
    const [minX, minZ] = [origin + column * side, origin + row * side];
    return { column, row, minX, minZ, side, version, pieces: own };
  });
}
