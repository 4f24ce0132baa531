import { randomInt } from "node:crypto";
import { GRANT_STORAGE, TICKETS } from "@/lib/contracts/minecraft/grant-command";
import { MAX_GRANT_LINE } from "@/lib/contracts/protocol/console-grants";
import { keepDoing, type Bridge } from "../context";
import type { Game } from "../game/game";
import { pause } from "../pacing";

// An entry leaves the world only once the site has it, and the site takes each only once. So
// nothing is kept here, and any step may be repeated.

const POLLS_BETWEEN = 5;
const STORAGE = `storage ${GRANT_STORAGE}`;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** As the game prints it; null if there is none. */
const firstEntry = (game: Game) =>
  game.ask(`data get ${STORAGE} queue[0]`, (reply) =>
    reply.includes("Found no elements matching")
      ? null
      : new RegExp(`${GRANT_STORAGE} has the following contents: (.+)`, "s")
          .exec(reply)?.[1]
          ?.trim(),
  );

/** `ticket` is the bridge's own number, for an entry that was written with no random `id`. */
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
  // With the line in it, two entries that drew one number are told apart.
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

/** Passes on what vote plugins and web stores queue. Idle, it is one command that operators never see. */
export const keepDrainingGrants = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "passing on console grants", async () => {
    if (bridge.game) await drain(bridge, bridge.game);
    await pause(bridge.timing.pollMs * POLLS_BETWEEN, bridge.stopping);
  });
