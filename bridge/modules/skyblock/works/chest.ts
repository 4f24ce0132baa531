import type { SkyRules } from "@/lib/modules/skyblock/protocol";
import { CHEST, inCell } from "@/lib/modules/skyblock/world/starter";
import { sha256, worldFolder, type GameFiles } from "@/module-kit/bridge";
import { CELLS, markPathOf } from "../ground/marks";
import { runIn, stepInto, written, type Plot } from "../ground/plot";
import type { Build } from "../journal";

const SLOTS = 27;

/** Places the chest, unless the cell's mark says that it has been. One command does both. */
export async function placeChest(plot: Plot, contents: SkyRules["chest"]): Promise<void> {
  const { game, layout, cell, realm } = plot;
  const at = written(inCell(layout, cell, CHEST));
  const flag = `storage ${CELLS} ${markPathOf(plot)}.chest`;
  const stacks = contents.slice(0, SLOTS);
  function commandWith(length: number): string {
    const items = stacks
      .slice(0, length)
      .map(({ item, count }, slot) => `{Slot:${slot}b,id:"${item}",count:${count}}`);
    return game.execute(
      `${stepInto(realm)} unless data ${flag} store success ${flag} byte 1`,
      `setblock ${at} ${CHEST.name}${CHEST.state}{Items:[${items.join()}]} keep`,
    );
  }
  let fitting = stacks.length;
  while (fitting > 0 && !game.fits(commandWith(fitting))) fitting--;
  if (!(await game.run(commandWith(fitting))).includes("Changed the block")) return;
  for (const [slot, { item, count }] of stacks.entries())
    if (slot >= fitting)
      await runIn(plot, `item replace block ${at} container.${slot} with ${item} ${count}`);
}

/** A hash of each player's saved file. The files moved in 26.1. */
export async function hashPlayerFiles(files: GameFiles, uuids: string[]) {
  const world = await worldFolder(files);
  const hashes: Record<string, string> = {};
  for (const uuid of uuids) {
    const file =
      (await files.read(`${world}/players/data/${uuid}.dat`)) ??
      (await files.read(`${world}/playerdata/${uuid}.dat`));
    hashes[uuid] = sha256(file?.toString("base64") ?? "");
  }
  return hashes;
}

/** Whether the game has saved no player since they could first open the chest. */
export async function isLootUnsaved(files: GameFiles, { playerFiles }: Build): Promise<boolean> {
  if (!playerFiles) return false;
  const now = await hashPlayerFiles(files, Object.keys(playerFiles));
  return Object.entries(playerFiles).every(([uuid, hash]) => now[uuid] === hash);
}
