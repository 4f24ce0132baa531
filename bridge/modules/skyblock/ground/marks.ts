// The world notes, in command storage, which island stands in each cell. The notes are saved, lost
// and restored with the blocks, so they show a crash, and a site that is older than the world.
import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import type { Game } from "@/module-kit/bridge";
import { Obstacle } from "./obstacles";
import type { Plot } from "./plot";

export const CELLS = "classeur_sky:cells";

export const markPathOf = ({ realm, cell }: Plot): string => `${realm}_${cell.column}_${cell.row}`;

/** A restored site gives the same ids out again, so the owner's UUID is part of the mark. */
export const markFor = ({ id, members }: SkyIsland): string =>
  `${id} ${members.find(({ role }) => role === "OWNER")?.uuid ?? "nobody"}`;

export const islandOfMark = (mark: string): number => Number.parseInt(mark);

const readText = (game: Game, path: string) =>
  game.ask(`data get storage ${CELLS} ${path}`, (reply) =>
    reply.includes("Found no elements") ? null : /contents: "([^"]*)"/.exec(reply)?.[1],
  );

const write = (game: Game, path: string, value: string) =>
  game.ask(
    `data modify storage ${CELLS} ${path} set value ${value}`,
    (reply) => /Modified storage|Nothing changed/.test(reply) || undefined,
  );

const layoutText = ({ layout }: Plot) => `${layout.cellSide} ${layout.gap} ${layout.surfaceY}`;

/** Throws an `Obstacle` if the world's islands were built with another layout. */
export async function requireLayout(plot: Plot): Promise<void> {
  const known = await readText(plot.game, "layout");
  if (known !== null && known !== layoutText(plot))
    throw new Obstacle(
      `The world's cell side, gap and height are ${known}, but the site's are ${layoutText(plot)}. ` +
        `If the world has no island left, run /data remove storage ${CELLS} layout.`,
    );
}

/** Null if the cell has no mark. */
export async function readMark(plot: Plot): Promise<string | null> {
  await requireLayout(plot);
  return readText(plot.game, `${markPathOf(plot)}.island`);
}

/** Replaces all that the world had noted of the cell. */
export async function writeMark(plot: Plot, mark: string): Promise<void> {
  await write(plot.game, "layout", `"${layoutText(plot)}"`);
  await write(plot.game, markPathOf(plot), `{island:"${mark}"}`);
}

export const removeMark = (plot: Plot): Promise<string> =>
  plot.game.run(`data remove storage ${CELLS} ${markPathOf(plot)}`);
