import { randomInt } from "node:crypto";
import { GRANT_STORAGE, TICKETS } from "@/lib/contracts/minecraft/grant-command";
import { MAX_GRANT_LINE } from "@/lib/contracts/protocol/console-grants";
import { keepDoing, type Bridge } from "../context";
import type { Game } from "../game/game";
import { pause } from "../pacing";

// Grants are queued in the world's command storage. An entry is removed only once the site has it,
// and the site ignores repeats. So the bridge keeps no state for them, and any step can be
// repeated.

const POLLS_BETWEEN = 5;
const STORAGE = `storage ${GRANT_STORAGE}`;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** The first entry in the queue, as the game prints it. Null if the queue is empty. */
const firstEntry = (game: Game) =>
  game.ask(`data get ${STORAGE} queue[0]`, (reply) =>
    reply.includes("Found no elements matching")
      ? null
      : new RegExp(`${GRANT_STORAGE} has the following contents: (.+)`, "s")
          .exec(reply)?.[1]
          ?.trim(),
  );

/**
 * Parses a queue entry, or returns undefined if it has no number yet. The number is the entry's
 * random `id`, or else the `ticket` that `drain` stamps on it.
 */
function readEntry(entry: string) {
  const unquoted = entry.replace(QUOTED, "");
  const [key, number] =
    ["id", "ticket"]
      .map(
        (name) =>
          [name, Number(new RegExp(`[{ ]${name}: (\\d+)[,}]`).exec(unquoted)?.[1])] as const,
      )
      .find(([, value]) => value >= TICKETS.least && value <= TICKETS.most) ?? [];
  if (number === undefined) return undefined;
  const line = /[{ ]give: "([^"\\]*)"[,}]/.exec(entry)?.[1];
  // Put the line in the filter if possible, to tell apart two entries that drew the same number.
  const isPlain = line !== undefined && line.length <= MAX_GRANT_LINE && !/ {2}|\p{Cc}/u.test(line);
  const filter = `{${key}:${number}${isPlain ? `,give:"${line}"` : ""}}`;
  return { ticket: number, line: (line ?? entry).slice(0, MAX_GRANT_LINE), filter };
}

async function drain(bridge: Bridge, game: Game): Promise<void> {
  let last: string | undefined;
  while (!bridge.stopping.aborted) {
    const entry = await firstEntry(game);
    if (entry === null) return;
    if (entry === last)
      throw new Error(`${entry.slice(0, 100)} is in the way. Run: data remove ${STORAGE} queue[0]`);
    last = entry;
    const grant = readEntry(entry);
    if (!grant) {
      const number = randomInt(TICKETS.least, TICKETS.most);
      const stamp = game.own(`data modify ${STORAGE} queue[0].ticket set value ${number}`);
      await game.run(`execute unless data ${STORAGE} queue[0].ticket run ${stamp}`);
      continue;
    }
    const { ticket, line, filter } = grant;
    const { state } = await bridge.site("recordConsoleGrant", { ticket, line });
    if (state === "malformed" || state === "unknown_asset")
      bridge.log(`The grant ${JSON.stringify(line)} gave nothing (${state}). See /admin/commands.`);
    await game.run(`data remove ${STORAGE} queue[${filter}]`);
  }
}

/**
 * Sends the site the grants that vote plugins and web stores queue. While the queue is empty, each
 * poll is one command, which is not echoed to operators.
 */
export const keepDrainingGrants = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "passing on console grants", async () => {
    if (bridge.game && !bridge.turnedOff.has("grants")) await drain(bridge, bridge.game);
    await pause(bridge.timing.pollMs * POLLS_BETWEEN, bridge.stopping);
  });
