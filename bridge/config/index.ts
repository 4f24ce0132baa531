import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import {
  MAX_PULL_WAIT_SECONDS,
  type ConfigRelease,
  type ConfigReport,
} from "@/lib/contracts/protocol/config-sync";
import { Bell } from "@/lib/platform/base/bell";
import { errorMessage } from "@/lib/platform/base/operator-error";
import type { ServerFiles } from "../files";
import { readConfigOptions, type ConfigOptions } from "../options/config";
import { pause, retryDelayMs, TIMING } from "../pacing";
import { holdsPlugin } from "../plugin/find";
import { createSiteClient, SiteError } from "../site/client";
import { createApplier } from "./apply";
import { configFolder } from "./folder";
import { listenForPushes } from "./listener";
import { openState } from "./state";

export { addConfigOptions, type ConfigOptions } from "../options/config";

const REPORT_FAILURES_TO_LOG = 3;

const delayAfter = (error: unknown, failures: number): number =>
  Math.max(retryDelayMs(TIMING, failures), error instanceof SiteError ? error.waitMs : 0);

interface ConfigSync {
  url: string;
  key: string;
  options: ConfigOptions;
  files: ServerFiles;
  stateDir?: string;
  /** Rejects when the game does not answer. */
  runCommand: (command: string) => Promise<string>;
  log: (line: string) => void;
  /** Called when a push or a pull brings another revision. */
  onRelease?: () => void;
  /** How often the files are checked for hand edits. */
  watchMs?: number;
}

function describe(report: ConfigReport, version: number): string {
  const { outcome, detail, edits, plugin } = report;
  if (plugin && outcome === "edited" && report.version === null)
    return `Found the TCG plugin in ${plugin.folder}. Its files stay as they are: see /admin/plugin.`;
  const edited = edits.map(({ name }) => name).join(", ");
  return {
    applied: `Config version ${version} is applied.`,
    edited: `Changed on this server: ${edited}. Adopt or overwrite that in /admin/servers.`,
    waiting: `Config version ${version} waits for the game to answer.`,
    refused: `The game refused config version ${version}, so the old files are back: ${detail}`,
    failed: `Config version ${version} cannot be applied: ${detail}`,
  }[outcome];
}

/** Keeps the server's config files at the site's live version, until it is stopped. */
export async function startConfigSync(given: ConfigSync) {
  const { url, key, files, stateDir = "classeur", runCommand, log, watchMs = 2000 } = given;
  const settings = readConfigOptions(given.options);
  const state = await openState(files, `${stateDir}/config-state.json`, settings.folder, log);
  const folder = configFolder(files, state, settings, `${stateDir}/backups`);
  const apply = createApplier({ folder, state, reload: settings.reload, runCommand });
  const { version, unfinished } = state.current;
  if (version === null && !unfinished && (await holdsPlugin(files, settings.folder)))
    await state.save({ isPlugin: true });
  const stopping = new AbortController();
  const { signal } = stopping;
  const site = createSiteClient(url, key, signal);
  let release: ConfigRelease | undefined;
  let told: ConfigReport | undefined;
  let pullFailures = 0;
  const unsent = { failures: 0, notBeforeMs: 0 };
  const news = new Bell();

  function receive(received: ConfigRelease) {
    if (received.revision === release?.revision) return;
    release = received;
    news.ring();
    given.onRelease?.();
  }

  /** Logs no failures, because the heartbeat already tells the operator when the site is down. */
  async function keepPulling() {
    while (!signal.aborted) {
      const known = release;
      let pauseMs = TIMING.firstRetryMs;
      try {
        const query = known ? { known: known.revision, wait: MAX_PULL_WAIT_SECONDS } : {};
        const pulled = (await site("pullConfig", { ...query, keepsSecrets: true })).release;
        // If a push arrived during this pull, it may be the newer of the two. Ignore this answer,
        // and let the next pull decide.
        if (pulled && release === known) receive(pulled);
        pullFailures = 0;
      } catch (error) {
        // Send the last report again later: the site may be restored from a backup that lacks it.
        told = undefined;
        pauseMs = delayAfter(error, ++pullFailures);
      }
      await pause(pauseMs, signal);
    }
  }

  async function tell(report: ConfigReport) {
    if (isDeepStrictEqual(report, told) || performance.now() < unsent.notBeforeMs) return;
    try {
      await site("reportConfig", report);
      told = report;
      unsent.failures = 0;
    } catch (error) {
      unsent.notBeforeMs = performance.now() + delayAfter(error, unsent.failures++);
      // Pulls work but reports fail. For example, a proxy may find the edited files too large.
      if (unsent.failures === REPORT_FAILURES_TO_LOG && pullFailures === 0)
        log(`The site does not take the report on the config: ${errorMessage(error)}`);
    }
  }

  async function keepApplying() {
    let logged: string | undefined;
    while (!signal.aborted) {
      const current = release;
      if (current) {
        const report = await apply(current);
        if (state.current.isPlugin)
          report.plugin = { folder: settings.folder, missing: folder.missing() };
        // Permission to overwrite an edit is used once. If the same edit is made again, it holds
        // the release back again.
        if (report.outcome === "applied") current.overwrite = [];
        const line = describe(report, current.version);
        if (line !== logged) log((logged = line));
        await tell(report);
      }
      await news.wait(watchMs, signal);
    }
  }

  const listener =
    settings.listen &&
    (await listenForPushes({
      ...settings.listen,
      key,
      state,
      // Ignore a delayed push of an older version. A pull may bring an older version, because the
      // site's database can be restored from a backup.
      receive: (pushed) => pushed.version >= (release?.version ?? 0) && receive(pushed),
    }));
  // Undo an unfinished change without waiting for the site, which may be down. If this fails,
  // `apply` tries again and reports why.
  await folder.undo().catch(() => {});
  const loops = [keepPulling(), keepApplying()];

  return {
    pluginFolder: state.current.isPlugin ? settings.folder : undefined,
    address: listener?.address(),
    async stop() {
      stopping.abort();
      const closed = listener?.listening && once(listener.close(), "close");
      listener?.closeAllConnections();
      await Promise.all([...loops, closed]);
    },
  };
}
