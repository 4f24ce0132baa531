import { isDeepStrictEqual } from "node:util";
import {
  DURABILITY_ROUTES as ROUTES,
  MAX_DETAIL_LENGTH,
  MAX_ITEMS_PER_REPORT,
  type SyncReport,
  type Wanted,
} from "@/lib/modules/durability/protocol";
import { isFatal, readFile } from "@/lib/modules/durability/read-file";
import { EMPTY_FILE, FILE_NAME, isModdedItem } from "@/lib/modules/durability/settings";
import {
  isOn,
  isOutage,
  isRefusedBySite,
  keepDoing,
  type Bridge,
  type BridgeModule,
  type Settings,
} from "@/module-kit/bridge";
import { errorMessage } from "@/module-kit/shared";
import { MOD_FILE } from "./shared-file";
import { openState, type Store } from "./state";
import { createFileSync, type FileOutcome, type Target } from "./sync-file";
import { createRuleSync, type GameOutcome } from "./sync-rules";

/**
 * An owner who has restricted the bridge's config files must list the mod's file too. One who has
 * turned off the default commands must allow `gamerule`.
 */
const mayWrite = ({ namedFiles }: Settings) => namedFiles?.includes(FILE_NAME) ?? true;
const maySetRules = ({ defaultCommands, allowedCommands }: Settings) =>
  defaultCommands ||
  allowedCommands.some((words) => /^gamerule( ig:\*| \*)?$/.test(words.join(" ")));

function describe({ file, detail, game, rules }: SyncReport): string | undefined {
  if (file === "edited")
    return `${MOD_FILE} was changed on this server. Adopt or overwrite that in /admin/durability.`;
  if (file === "failed") return `${MOD_FILE} cannot be applied: ${detail}`;
  const confirmed = rules.filter(({ wanted, found }) => wanted === found).length;
  return game === "read"
    ? `Durability: ${confirmed} of ${rules.length} game rules are confirmed.`
    : undefined;
}

function createSync(bridge: Bridge, store: Store) {
  const { site, settings, host, timing } = bridge;
  const { state } = store;
  const { syncRules, newlyMet } = createRuleSync(bridge, store);
  const syncFile =
    host.server &&
    createFileSync({
      server: host.server,
      own: bridge.files,
      store,
      newlyMet,
      mayWrite: mayWrite(settings),
    });
  let [wanted, target] = [null as Wanted | null, null as Target | null];
  let look: { atMs: number; outcome: FileOutcome & { detail?: string } } | undefined;
  let told: { report?: SyncReport; ids: Set<string> } = { ids: new Set() };
  let logged: string | undefined;

  function receive(received: Wanted) {
    // A rollback may go to a version without the file. The settings that the site had changed then
    // return to the mod's defaults.
    const text = received.text ?? (state.managed.length > 0 ? EMPTY_FILE : null);
    target =
      text === null ? null : { text, reading: readFile(text), overwrite: received.overwrite };
    [wanted, look, told] = [received, undefined, { ids: new Set() }];
  }

  async function lookAtFile(): Promise<NonNullable<typeof look>["outcome"]> {
    if (target?.reading.notes.some(isFatal))
      return { file: "failed", detail: "The site's file is not one that this bridge can read." };
    if (!syncFile) return { file: "no_access" };
    try {
      const outcome = await syncFile(target);
      if (target && outcome.file === "applied") target.overwrite = null;
      return outcome;
    } catch (error) {
      return {
        file: "failed",
        detail: errorMessage(error).slice(0, MAX_DETAIL_LENGTH).toWellFormed(),
      };
    }
  }

  async function lookAtGame(round: number, { file }: FileOutcome): Promise<GameOutcome> {
    // The rules are set even if the file cannot be written. After a hand edit, they wait until an
    // admin resolves it.
    if (!target || file === "edited" || target.reading.notes.some(isFatal))
      return { game: "idle", rules: [] };
    if (!maySetRules(settings)) return { game: "not_allowed", rules: [] };
    return syncRules(target.reading.values, round).catch((error: unknown) => {
      if (isOutage(error)) return { game: "waiting", rules: [] };
      throw error;
    });
  }

  async function tellOfItems() {
    const ours = new Set(state.added);
    const ids = state.ids.filter((id) => isModdedItem(id) && !ours.has(id) && !told.ids.has(id));
    while (ids.length > 0) {
      const batch = ids.splice(0, MAX_ITEMS_PER_REPORT);
      await site(ROUTES.reportDurableItems, { items: batch.map((id) => ({ id })) }).catch(
        (error: unknown) => {
          if (!isRefusedBySite(error) || error.status === 404) throw error;
          bridge.log(`The site does not take this server's items: ${error.message}`);
        },
      );
      for (const id of batch) told.ids.add(id);
    }
  }

  async function step() {
    const answer = await site(ROUTES.getDurability, wanted ? { known: wanted.revision } : {});
    if (answer.wanted) receive(answer.wanted);
    if (!wanted) return;
    if (!look || !settings.sftp || performance.now() - look.atMs >= timing.remoteWatchMs)
      look = { outcome: await lookAtFile(), atMs: performance.now() };
    await tellOfItems();
    const report = {
      revision: wanted.revision,
      detail: "",
      ...look.outcome,
      ...(await lookAtGame(wanted.round, look.outcome)),
    };
    if (isDeepStrictEqual(report, told.report) || bridge.stopping.aborted) return;
    await site(ROUTES.reportDurability, report);
    told.report = report;
    const line = describe(report);
    if (line && line !== logged) bridge.log((logged = line));
  }

  return () =>
    step().catch((error: unknown) => {
      // Report everything again after an error: the site may come back from a backup that lacks our
      // reports.
      told = { ids: new Set() };
      // A 404 means that the module was turned off. The next heartbeat will tell the bridge.
      if (!isRefusedBySite(error) || error.status !== 404) throw error;
    });
}

export const durability: BridgeModule = {
  name: "durability",
  run(bridge) {
    let step: (() => Promise<void>) | undefined;
    return keepDoing(bridge, "with the durability file", async () => {
      if (isOn(bridge, "durability"))
        await (step ??= createSync(bridge, await openState(bridge)))();
      await bridge.bells.release.wait(bridge.timing.heartbeatMs, bridge.stopping);
    });
  },
};
