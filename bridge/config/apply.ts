import { isDeepStrictEqual } from "node:util";
import {
  MAX_DETAIL_LENGTH,
  type ConfigRelease,
  type ConfigReport,
} from "@/lib/contracts/protocol/config-sync";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { isCrash, isParseError, withoutColors } from "../game/replies";
import type { Reload } from "../options/config";
import { compare } from "./compare";
import type { ConfigFolder } from "./folder";
import type { StateFile } from "./state";

/**
 * After this many reloads with no answer, the config counts as refused. Otherwise a config that
 * crashes the game would be tried again at every restart.
 */
const MAX_UNANSWERED_RELOADS = 3;
const RETRY_FAILED_MS = 30_000;

const NO_SUCH_COMMAND =
  "The game does not know the reload command. If its plugin was removed, restart the bridge without --reload-command.";

type Result = Pick<ConfigReport, "outcome" | "detail">;

interface Parts {
  folder: ConfigFolder;
  state: StateFile;
  reload: Reload | undefined;
  runCommand: (command: string) => Promise<string>;
}

/**
 * Returns the function that applies a config release. Pushes, pulls and the periodic check for hand
 * edits all go through it.
 */
export function createApplier({ folder, state, reload, runCommand }: Parts) {
  let tries: { revision: string; unanswered: number; last?: Result; notBeforeMs: number };

  async function askGame(command: string) {
    try {
      return { answered: true, detail: withoutColors(await runCommand(command)) };
    } catch (error) {
      return { answered: false, detail: errorMessage(error) };
    }
  }

  async function replaceFiles(write: () => Promise<void>): Promise<Result> {
    if (!reload) return write().then(() => ({ outcome: "applied", detail: "" }));
    const probe = await askGame("list");
    if (!probe.answered) return { outcome: "waiting", detail: probe.detail };
    await write();
    const { answered, detail } = await askGame(reload.command);
    if (answered && !isCrash(detail) && reload.accepts(detail))
      return { outcome: "applied", detail };
    await folder.undo();
    // Reload the old files, because the game may have loaded part of the config that it refused.
    await askGame(reload.command);
    if (answered)
      return {
        outcome: "refused",
        detail: isParseError(detail) ? `${NO_SUCH_COMMAND} ${detail}` : detail,
      };
    if (++tries.unanswered < MAX_UNANSWERED_RELOADS) return { outcome: "waiting", detail };
    return { outcome: "refused", detail: `The reload command got no answer: ${detail}` };
  }

  async function bringUpToDate(release: ConfigRelease): Promise<Result & Partial<ConfigReport>> {
    await folder.undo();
    const onDisk = await folder.read();
    const { written, version } = state.current;
    const { changes, digests, edits, isHeldBack, skipped } = compare(release, onDisk, written);
    if (isHeldBack) return { outcome: "edited", detail: "", edits, skipped };
    if (changes.length === 0 && isDeepStrictEqual(digests, written)) {
      if (version !== release.version) await folder.commit(release.version, digests);
      const detail = tries.last?.outcome === "applied" ? tries.last.detail : "";
      return { outcome: "applied", detail, skipped };
    }
    const leftMs = tries.notBeforeMs - Date.now();
    // If more than the whole delay is left, the clock has gone back, so do not wait.
    const isWaiting = leftMs === Infinity || (leftMs > 0 && leftMs <= RETRY_FAILED_MS);
    if (tries.last && isWaiting) return { ...tries.last, skipped };
    try {
      tries.last = await replaceFiles(() => folder.begin(release.version, onDisk, changes));
      if (tries.last.outcome === "applied") await folder.commit(release.version, digests);
      if (tries.last.outcome === "refused") tries.notBeforeMs = Infinity;
    } catch (error) {
      tries.last = { outcome: "failed", detail: errorMessage(error) };
      tries.notBeforeMs = Date.now() + RETRY_FAILED_MS;
      await folder.undo();
    }
    return { ...tries.last, skipped };
  }

  /** Calls must not overlap. When there is nothing to change, a call only reads the files. */
  return async function apply(release: ConfigRelease): Promise<ConfigReport> {
    const { revision } = release;
    if (tries?.revision !== revision) tries = { revision, unanswered: 0, notBeforeMs: 0 };
    const result = await bringUpToDate(release).catch((error: unknown): Result => ({
      outcome: "failed",
      detail: errorMessage(error),
    }));
    const detail = result.detail.slice(0, MAX_DETAIL_LENGTH);
    return { edits: [], skipped: [], ...result, detail, revision, version: state.current.version };
  };
}
