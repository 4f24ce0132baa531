import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { QUADRANTS } from "@/lib/modules/skyblock/world/factions";
import { cellArea, centreOf, CHUNK_SIDE, squareAround } from "@/lib/modules/skyblock/world/grid";
import type { Area, Cell, Layout, Position } from "@/lib/modules/skyblock/world/grid";
import { DIMENSIONS, type Realm } from "@/lib/modules/skyblock/world/realms";
import type { Game } from "@/module-kit/bridge";
import type { Wanted } from "../state";
import { Obstacle } from "./obstacles";

/** An island's cell in one realm. Every command that changes a block is made from one. */
export interface Plot {
  game: Game;
  realm: Realm;
  layout: Layout;
  cell: Cell;
  area: Area;
  centre: Position;
}

/** Short of the world's edge, and of the chunk there that `bridge check` uses. */
const FARTHEST = 29_000_000;

const isChunks = (blocks: number, fewest: number) =>
  blocks % CHUNK_SIDE === 0 && blocks >= fewest * CHUNK_SIDE && blocks <= 16 * CHUNK_SIDE;

/** The site checks all this too. But a wrong cell would cost players their island. */
function faultOf({ rules: { layout }, islands }: Wanted, island: SkyIsland): string | undefined {
  const { cellSide, gap, surfaceY } = layout;
  const { id, cell, faction } = island;
  if (!isChunks(cellSide, 3) || !isChunks(gap, 1) || surfaceY < 16 || surfaceY > 200)
    return `cells of ${cellSide} blocks, ${gap} apart, at the height ${surfaceY}`;
  if (Object.values(cellArea(layout, cell)).some((edge: number) => Math.abs(edge) > FARTHEST))
    return "a cell beyond the edge of the world";
  const { x, z } = QUADRANTS[faction];
  if (cell.column < 0 !== x < 0 || cell.row < 0 !== z < 0)
    return "a cell outside the quadrant of the island's faction";
  for (const other of islands.values())
    if (other.id !== id && other.cell.column === cell.column && other.cell.row === cell.row)
      return `the same cell for island ${other.id}`;
  return undefined;
}

/** Throws an `Obstacle` if what the site says does not add up. */
export function plotOf(game: Game, state: Wanted, island: SkyIsland, realm: Realm): Plot {
  const fault = faultOf(state, island);
  if (fault) throw new Obstacle(`The site gives ${fault}, so nothing was touched.`);
  const [{ layout }, { cell }] = [state.rules, island];
  const [area, centre] = [cellArea(layout, cell), centreOf(layout, cell)];
  return { game, realm, layout, cell, area, centre };
}

export type InRealm = Pick<Plot, "game" | "realm">;

/** The first step of an `execute`. Positions after it must be absolute, since the Nether scales `~`. */
export const stepInto = (realm: Realm): string => `in ${DIMENSIONS[realm]}`;

export const runIn = ({ game, realm }: InRealm, command: string): Promise<string> =>
  game.run(game.execute(stepInto(realm), command));

export const written = ({ x, y, z }: Position): string => `${x} ${y} ${z}`;

/** How far a starter island reaches from its centre. */
export const CORE_REACH = 7;

/** The middle of a cell, which holds the starter blocks and lies inside the smallest zone. */
export const coreOf = ({ centre }: Plot): Area => squareAround(centre, CORE_REACH);
