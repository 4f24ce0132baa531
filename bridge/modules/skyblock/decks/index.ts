import type { SkyBridge } from "@/lib/modules/skyblock/protocol";
import { watchRegions, type RegionWatch } from "@/lib/modules/skyblock/region/watch";
import { pause, sha256 } from "@/module-kit/bridge";
import { hostingOf, keepHosting, report, requestSave } from "../session";
import type { Hosting, Sky, SkyWorld } from "../session";
import { placeOf, survey, type Place } from "./survey";

/** A chunk that the game is writing can be read a moment later. */
const READS_FOR_AN_ATTEMPT = 3;

/** What is known of one connection's world. */
interface Memory {
  world: SkyWorld;
  watch: RegionWatch;
  /** By bridge: the state of its chunks and rules when it was last looked at, and what was sent. */
  seen: Map<number, { version: string; sent: string }>;
  lookedAtMs: number;
}

async function surveyPatiently(hosting: Hosting, place: Place) {
  const { timing, stopping } = hosting.sky.bridge;
  for (let reads = 1; ; reads++) {
    const found = await survey(hosting, place);
    if (found.verdict.result !== "unreadable" || reads === READS_FOR_AN_ATTEMPT) return found;
    await pause(timing.firstRetryMs, stopping);
  }
}

/**
 * Answers requests for validation, and reports each corridor that has changed. One loop does both,
 * so that an older reading of a deck never reaches the site after a newer one.
 */
export function keepDecks(sky: Sky): Promise<void> {
  const { heartbeatMs } = sky.bridge.timing;
  /** The state still asks for these, until the site's next answer replaces them. */
  const answered = new WeakSet<SkyBridge>();
  let memory: Memory | undefined;

  const dueIn = (hosting: Hosting) =>
    [...hosting.state.bridges.values()].filter(
      (one) => one.attempt > one.attemptAnswered && !answered.has(one),
    );

  async function answerAttempts(hosting: Hosting, { seen }: Memory) {
    const due = dueIn(hosting);
    if (due.length > 0) await requestSave(hosting);
    for (const bridge of due) {
      const place = placeOf(hosting, bridge);
      if (place) {
        const found = await surveyPatiently(hosting, place);
        await report(sky, { type: "deck", bridge: bridge.id, attempt: bridge.attempt, ...found });
      }
      answered.add(bridge);
      seen.delete(bridge.id);
    }
  }

  async function reportChanges(hosting: Hosting, { watch, seen }: Memory) {
    const { bridges, rules } = hosting.state;
    for (const id of seen.keys()) if (!bridges.has(id)) seen.delete(id);
    if (bridges.size > 0) await watch.refresh();
    for (const bridge of bridges.values()) {
      // A player who waits for a verdict comes first. What is left is seen to afterwards.
      const latest = hostingOf(sky);
      if (latest?.world !== hosting.world || dueIn(latest).length > 0) return;
      const place = placeOf(hosting, bridge);
      if (!place) continue;
      const terms = [place.corridor, bridge.status, rules.deckWidth, rules.deckReach];
      const version = JSON.stringify([await watch.versionOf(place.corridor), terms]);
      const before = seen.get(bridge.id);
      if (before?.version === version) continue;
      const found = await survey(hosting, place);
      const sent = sha256(JSON.stringify([found, bridge.status]));
      if (sent !== before?.sent) {
        if (found.verdict.result === "unreadable")
          sky.bridge.log(
            `SkyBlock's bridge ${bridge.id} cannot be checked: ${found.verdict.detail}`,
          );
        else await report(sky, { type: "deck", bridge: bridge.id, ...found });
      }
      seen.set(bridge.id, { version, sent });
    }
  }

  return keepHosting(sky, "checking SkyBlock's bridges", heartbeatMs, async (hosting) => {
    const { world } = hosting;
    if (memory?.world !== world) {
      const watch = watchRegions(world.files, world.regionFolders.sky);
      memory = { world, watch, seen: new Map(), lookedAtMs: -Infinity };
    }
    await answerAttempts(hosting, memory);
    // Every change of the state wakes this loop, and listing a folder through SFTP is not free.
    if (performance.now() - memory.lookedAtMs < heartbeatMs / 2) return;
    memory.lookedAtMs = performance.now();
    await reportChanges(hosting, memory);
  });
}
