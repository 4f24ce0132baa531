import { sha256, type Game } from "@/module-kit/bridge";
import { MIRROR, OFF, SCORES } from "../pack/names";
import { hasStamp, merging, write } from "../storage";
import type { Records } from "./records";

/** Records, with the digest by which the game's copy of them is recognised. */
export interface Stamped {
  records: Records;
  stamp: string;
}

export const stamped = (records: Records): Stamped => ({
  records,
  stamp: sha256([...records].map(String).sort().join("\n")).slice(0, 16),
});

const modify = (path: string, how: string) => `data modify storage ${MIRROR} ${path} ${how}`;
const remove = (path: string) => `data remove storage ${MIRROR} ${path}`;
const stampAs = (stamp: string) => modify("stamp", `set value "${stamp}"`);

/** Makes the pack judge every player again at the next tick, or as soon as they join. */
export const forgetVerdicts = (game: Game) => game.run(`scoreboard players reset * ${SCORES.x}`);

/** The stamp goes first, so that a save in the middle of the changes is never taken for whole. */
const changesBetween = (before: Records, after: Records) => [
  remove("stamp"),
  ...[...before.keys()].filter((key) => !after.has(key)).map((key) => remove(`live.${key}`)),
  ...[...after]
    .filter(([key, value]) => before.get(key) !== value)
    .map(([key, value]) => modify(`live.${key}`, `set value ${value}`)),
];

/** Builds a draft and then swaps it in, so that the old records stay in force in the meantime. */
function rewriting(game: Game, records: Records): string[] {
  const entries = [...records].map(([key, value]) => `${key}:${value}`);
  return [
    modify("draft", "set value {}"),
    ...merging(game, MIRROR, "draft", entries),
    remove("stamp"),
    modify("live", `set from storage ${MIRROR} draft`),
    remove("draft"),
  ];
}

/**
 * Makes the game's storage hold `wanted`. If it still holds `last`, only the changes are sent.
 * Anything else means that the world went back to an earlier save, and all is written again.
 */
export async function writeMirror(game: Game, wanted: Stamped, last?: Stamped): Promise<void> {
  if (await hasStamp(game, MIRROR, wanted.stamp)) return;
  const commands =
    last && (await hasStamp(game, MIRROR, last.stamp))
      ? changesBetween(last.records, wanted.records)
      : rewriting(game, wanted.records);
  for (const command of [...commands, stampAs(wanted.stamp)]) await write(game, command);
  await forgetVerdicts(game);
}

/** The records stay, so that the pack still knows whom to spare. */
export async function markOff(game: Game): Promise<void> {
  await write(game, stampAs(OFF));
  await forgetVerdicts(game);
}
