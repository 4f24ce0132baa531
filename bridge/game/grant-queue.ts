import { randomInt } from "node:crypto";
import { GRANT_STORAGE, TICKETS } from "@/lib/contracts/minecraft/grant-command";
import { skimSnbt } from "@/lib/contracts/minecraft/nbt/snbt";
import { intOf, stringOf, tagAt } from "@/lib/contracts/minecraft/nbt/tags";
import { MAX_GRANT_LINE } from "@/lib/contracts/protocol/console-grants";
import type { Game } from "./game";

/** A value in a command storage, as the game prints it. Null if there is none. */
export const readStored = (game: Game, storage: string, path: string) =>
  game.ask(`data get storage ${storage} ${path}`, (reply) =>
    reply.includes("Found no elements matching")
      ? null
      : new RegExp(`${storage} has the following contents: (.+)`, "s").exec(reply)?.[1]?.trim(),
  );

/** Null if the queue is empty. */
export const firstEntry = (game: Game, storage = GRANT_STORAGE) =>
  readStored(game, storage, "queue[0]");

/**
 * Parses a queue entry, or returns undefined if it has no number yet. The number is the entry's
 * random `id`, or else the `ticket` that `stampFirst` gave it.
 */
export function readEntry(entry: string) {
  const saved = skimSnbt(entry);
  const [key, number] =
    ["id", "ticket"]
      .map((name) => [name, intOf(tagAt(saved, name)) ?? 0] as const)
      .find(([, value]) => value >= TICKETS.least && value <= TICKETS.most) ?? [];
  if (number === undefined) return undefined;
  const given = stringOf(tagAt(saved, "give"));
  const line = given === undefined || /["\\]/.test(given) ? undefined : given;
  // Put the line in the filter if possible, to tell apart two entries that drew the same number.
  const isPlain = line !== undefined && line.length <= MAX_GRANT_LINE && !/ {2}|\p{Cc}/u.test(line);
  const filter = `{${key}:${number}${isPlain ? `,give:"${line}"` : ""}}`;
  return { ticket: number, line: (line ?? entry).slice(0, MAX_GRANT_LINE), filter };
}

/** Gives the first entry a random ticket, unless it has one. */
export async function stampFirst(game: Game, storage = GRANT_STORAGE): Promise<void> {
  const ticket = `storage ${storage} queue[0].ticket`;
  const stamp = `data modify ${ticket} set value ${randomInt(TICKETS.least, TICKETS.most)}`;
  await game.run(game.execute(`unless data ${ticket}`, stamp));
}

export const removeEntry = (game: Game, filter: string, storage = GRANT_STORAGE) =>
  game.run(`data remove storage ${storage} queue[${filter}]`);
