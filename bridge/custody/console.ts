import { setTimeout as sleep } from "node:timers/promises";
import { decodeText } from "@/lib/content/config/encodings";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { isCrash, UNSEEN_OUTCOME } from "../game/replies";
import { chunksOf, type GameFiles } from "../host/game-files";

// Up to 1.21.5, Paper catches an exception from a plugin's command, and reports it only in this
// log.

const LOG = "logs/latest.log";
const MAX_BYTES_READ = 4 * 2 ** 20;

/** A player cannot forge this line in chat, because the game puts the speaker's name first. */
const LOGGED_CRASH =
  /^\[[\d:]+] \[[^\]\n]+]: (Unexpected exception while parsing console command "(.*)")\r?\n((?:[^[].*\n)*)/gm;

/** Returns the log's size and its text from `offset` on, or undefined if it cannot be read. */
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

/** Finds the log line saying that `command` threw, and appends the exception's root cause. */
function crashIn(log: string, command: string): string | undefined {
  const [, line, , trace = ""] =
    [...log.matchAll(LOGGED_CRASH)].find(
      ([, , logged = ""]) => wordsOf(logged) === wordsOf(command),
    ) ?? [];
  const cause = [...trace.matchAll(/^Caused by: (.*)/gm)].at(-1)?.[1];
  return line && cause ? `${line}: ${cause}` : line;
}

/**
 * Runs a command that may belong to a plugin. If the command throws, `isCrash` is true of the
 * returned reply, whatever the server's flavour and version.
 */
export async function runAtConsole(bridge: Bridge, game: Game, command: string): Promise<string> {
  const { host, timing } = bridge;
  if (!game.dialect.isPaper) return game.rcon.run(command);
  const before = await readLog(host.server);
  if (!before) return runWithoutLog(game, command);
  const reply = await game.rcon.run(command);
  if (isCrash(reply)) return reply;
  // Another thread writes the log, so give it time. Stopping the bridge must not cut this wait
  // short, or a crash would be taken for a success.
  await sleep(timing.pollMs / 2);
  const after = await readLog(host.server, before.size);
  if (!after) return reply || UNSEEN_OUTCOME;
  const crash = crashIn(after.text, command);
  return crash ? `${crash}\n${reply}` : reply;
}

/**
 * Runs a plugin's command when the log cannot be read. The game's `execute run` puts a plugin's
 * exception in its reply, but cannot run plugin commands before 1.20.6.
 */
async function runWithoutLog(game: Game, command: string): Promise<string> {
  const wrapped = `execute run ${command}`;
  if (game.prefixesAfterRun && game.fits(wrapped)) return game.run(wrapped);
  return (await game.rcon.run(command)) || UNSEEN_OUTCOME;
}
