import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Game } from "../game/game";
import type { GameFiles } from "../host/game-files";

/** After this long, saving is taken to be off for good, and not for a backup. */
const LONGEST_BACKUP_MS = 30 * MINUTE_MS;
const MOST_BYTES_READ = 2 ** 20;

/** As the console, RCON or an operator makes the game log it. No line of chat has this form. */
const SWITCH =
  /^\[[\d:]+] \[[^\]\n]+]: (?:System chat: )?(?:\[[^\]\n:]+: )?Automatic saving is now (en|dis)abled/gm;

interface Watch {
  /** How far the log has been read. */
  offset: number;
  offSinceMs?: number | undefined;
}

/** One for each connection, since a game that has restarted saves again. */
const watches = new WeakMap<Game, Watch>();

async function readNewLines(files: GameFiles, watch: Watch): Promise<string> {
  const log = await files.open("logs/latest.log");
  if (!log) return "";
  try {
    // A log that has shrunk is a new one.
    const from = Math.max(log.size < watch.offset ? 0 : watch.offset, log.size - MOST_BYTES_READ);
    if (from === log.size) return "";
    const bytes = await log.read(from, log.size - from);
    const wholeLines = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    watch.offset = from + wholeLines.length;
    return wholeLines.toString("latin1");
  } finally {
    await log.close();
  }
}

/**
 * Whether someone has run `save-off` to copy the world, which a `save-all` would write to anyway.
 * The log is the only witness: no command tells whether saving is off without also switching it.
 */
export async function isBeingBackedUp(game: Game, files: GameFiles): Promise<boolean> {
  const watch = watches.get(game) ?? { offset: 0 };
  watches.set(game, watch);
  // A log that cannot be read must not stop the saves.
  const lines = await readNewLines(files, watch).catch(() => "");
  for (const [, prefix] of lines.matchAll(SWITCH))
    watch.offSinceMs = prefix === "dis" ? performance.now() : undefined;
  const { offSinceMs = -Infinity } = watch;
  return performance.now() - offSinceMs < LONGEST_BACKUP_MS;
}
