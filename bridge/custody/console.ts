import { setTimeout as sleep } from "node:timers/promises";
import { decodeText } from "@/lib/content/config/encodings";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { isCrash, UNSEEN_OUTCOME } from "../game/replies";
import { chunksOf, type GameFiles } from "../host/game-files";

// Up to 1.21.5, Paper catches what a plugin's command throws, and says so in its log alone.

const LOG = "logs/latest.log";
const MAX_BYTES_READ = 4 * 2 ** 20;

/** Chat cannot forge it, since the game puts the speaker's name first. */
const LOGGED_CRASH =
  /^\[[\d:]+] \[[^\]\n]+]: (Unexpected exception while parsing console command "(.*)")\r?\n((?:[^[].*\n)*)/gm;

/** The log's size, and what it holds from `offset` on. Undefined if it cannot be read. */
async function readLog(server: GameFiles | undefined, offset = Infinity) {
  try {
    const file = await server?.open(LOG);
    if (!file) return undefined;
    try {
      // A log that has shrunk was rotated.
      const from = offset !== Infinity && file.size < offset ? 0 : offset;
      const chunks = [];
      for await (const chunk of chunksOf(file, from, Math.min(file.size, from + MAX_BYTES_READ)))
        chunks.push(chunk);
      return { size: file.size, text: decodeText(Buffer.concat(chunks)) };
    } finally {
      await file.close();
    }
  } catch {
    return undefined;
  }
}

const wordsOf = (command: string) => command.replace(/ +/g, " ");

/** The log's line, with the exception at the root of its stack trace. */
function crashIn(log: string, command: string): string | undefined {
  const [, line, , trace = ""] =
    [...log.matchAll(LOGGED_CRASH)].find(
      ([, , logged = ""]) => wordsOf(logged) === wordsOf(command),
    ) ?? [];
  const cause = [...trace.matchAll(/^Caused by: (.*)/gm)].at(-1)?.[1];
  return line && cause ? `${line}: ${cause}` : line;
}

/**
 * Runs a command that may be a plugin's. If the command throws, `isCrash` holds for what is
 * returned, on every server.
 */
export async function runAtConsole(bridge: Bridge, game: Game, command: string): Promise<string> {
  const { host, timing } = bridge;
  if (!game.dialect.isPaper) return game.rcon.run(command);
  const before = await readLog(host.server);
  if (!before) return runWithoutLog(game, command);
  const reply = await game.rcon.run(command);
  if (isCrash(reply)) return reply;
  // Another thread writes the log. This wait outlasts a stop, or a crash would pass for a success.
  await sleep(timing.pollMs / 2);
  const after = await readLog(host.server, before.size);
  if (!after) return reply || UNSEEN_OUTCOME;
  const crash = crashIn(after.text, command);
  return crash ? `${crash}\n${reply}` : reply;
}

/** The game's own `execute` reports what a plugin throws. Before 1.20.6 it reaches no plugin. */
async function runWithoutLog(game: Game, command: string): Promise<string> {
  const wrapped = `execute run ${command}`;
  if (game.prefixesAfterRun && game.fits(wrapped)) return game.run(wrapped);
  return (await game.rcon.run(command)) || UNSEEN_OUTCOME;
}
