import type { Box } from "@/lib/modules/skyblock/region/area";
import type { Area } from "@/lib/modules/skyblock/world/grid";
import { inCell, STARTERS, type Block } from "@/lib/modules/skyblock/world/starter";
import { Obstacle } from "./obstacles";
import { CORE_REACH, runIn, stepInto, written, type InRealm, type Plot } from "./plot";

const FILLED = /Successfully filled|No blocks were filled/;

/** `block` may be followed by a mode, such as `keep`. Throws an `Obstacle` if the game refuses. */
export async function fill(where: InRealm, { min, max }: Box, block: string): Promise<void> {
  const send = () => runIn(where, `fill ${written(min)} ${written(max)} ${block}`);
  // On vanilla, another RCON client can erase a reply.
  const reply = (await send()) || (await send());
  if (!FILLED.test(reply))
    throw new Obstacle(`A fill at ${written(min)} was answered with "${reply.slice(0, 200)}".`);
}

const isNextInRow = (a: Block, b: Block) =>
  b.x === a.x + 1 && b.y === a.y && b.z === a.z && b.name + b.state === a.name + a.state;

/** Places blocks in their order, and only where there is air. So it replaces nothing, ever. */
export async function placeBlocks(where: InRealm, blocks: readonly Block[]): Promise<void> {
  const rows: { min: Block; max: Block }[] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    if (row && isNextInRow(row.max, block)) row.max = block;
    else rows.push({ min: block, max: block });
  }
  for (const row of rows) await fill(where, row, `${row.min.name}${row.min.state} keep`);
}

export const starterOf = ({ layout, cell, realm }: Plot): Block[] =>
  STARTERS[realm].map((block) => inCell(layout, cell, block));

/** Whether a part of the core has only air right now, at the heights of a starter island. */
export async function isVoid(
  { game, realm, centre }: InRealm & Pick<Plot, "centre">,
  area: Area,
): Promise<boolean> {
  const min = written({ x: area.minX, y: centre.y - CORE_REACH, z: area.minZ });
  const max = written({ x: area.maxX, y: centre.y + CORE_REACH, z: area.maxZ });
  // A box always matches itself, and the game counts the blocks compared, which leaves out air.
  const test = `execute ${stepInto(realm)} if blocks ${min} ${max} ${min} masked`;
  return (await game.ask(test, (reply) => /passed[,.] [cC]ount: (\d+)/.exec(reply)?.[1])) === "0";
}
