import { Bell, isOn, keepDoing, pause, warn, type Game } from "@/module-kit/bridge";
import { hostingOf, type Sky } from "../session";
import { createCollector } from "./collect";
import { openMeterJournal, type MeterJournal } from "./journal";
import { notePresent } from "./notes";
import { createOutbox } from "./outbox";
import { createSender } from "./send";
import { namesOf, type Watched } from "./statistics";
import { MAX_WATCHED, watch } from "./watch";

/** In heartbeats: how often the objectives are checked, and how long to wait when the site is behind. */
const CHECK_EVERY = 6;
const SLOW_PACE = 2;

const TOO_MANY = `SkyBlock's quests and products need more than ${MAX_WATCHED} of the game's statistics, so some work is not counted. Shorten their lists.`;
const OUTBOX_FULL =
  "Much of the players' work waits for the site. The game keeps counting, but the rest will be dated when it is read.";

async function meter(sky: Sky, journal: MeterJournal): Promise<void> {
  const { bridge } = sky;
  const { timing, stopping } = bridge;
  const { state } = journal;
  const outbox = createOutbox(state);
  const [collect, send] = [createCollector(journal, outbox), createSender(bridge, journal, outbox)];
  const mail = new Bell();
  let last: { game: Game; watched: Watched; unknown: Set<string>; atMs: number } | undefined;

  async function keepWatching(game: Game, watched: Watched): Promise<void> {
    const same = last?.game === game ? last : undefined;
    const ageMs = performance.now() - (same?.atMs ?? 0);
    if (same?.watched === watched && ageMs < timing.heartbeatMs * CHECK_EVERY) return;
    const [names, unknown] = [namesOf(watched), same?.unknown ?? new Set<string>()];
    warn(bridge, "skyblock_statistics", names.length > MAX_WATCHED && TOO_MANY);
    state.isMetering = true;
    await journal.save();
    await watch(game, names.slice(0, MAX_WATCHED), unknown);
    last = { game, watched, unknown, atMs: performance.now() };
  }

  /** The last seconds are read first. Their readings wait on the disk until SkyBlock is back. */
  async function stop(game: Game): Promise<void> {
    last = undefined;
    await notePresent(game);
    await collect(game, onlineNames());
    await watch(game, [], new Set());
    state.isMetering = false;
    await journal.save();
    warn(bridge, "skyblock_statistics", false);
  }

  const onlineNames = () => [...bridge.online.values()].map(({ name }) => name);

  /** While the site has said nothing, as after a start during an outage, the reading goes on. */
  function isOver(): boolean {
    if (bridge.profile && !isOn(bridge, "skyblock")) return true;
    return sky.isHost === false || (sky.state !== undefined && !sky.state.rules.watched);
  }

  async function read(game: Game): Promise<void> {
    const watched = hostingOf(sky)?.state.rules.watched;
    if (watched) await keepWatching(game, watched);
    if (!state.isMetering) return;
    await (isOver() ? stop(game) : collect(game, onlineNames()));
    warn(bridge, "skyblock_work_waits", outbox.isFull() && OUTBOX_FULL);
    mail.ring();
  }

  await Promise.all([
    keepDoing(bridge, "counting work in the sky", async () => {
      if (bridge.game) await read(bridge.game);
      // Each reading rewrites the outbox, which is large during an outage.
      await pause(timing.heartbeatMs * (state.readings.length > 2 ? SLOW_PACE : 0.4), stopping);
    }),
    keepDoing(bridge, "reporting work in the sky", async () => {
      if (hostingOf(sky) && !(await send())) await pause(timing.heartbeatMs * SLOW_PACE, stopping);
      await mail.wait(timing.heartbeatMs, stopping);
    }),
  ]);
}

/** Counts what players do in the sky, and tells the site. A damaged file holds up nothing else. */
export const keepMetering = (sky: Sky): Promise<void> =>
  keepDoing(sky.bridge, "opening the record of work", async () =>
    meter(sky, await openMeterJournal(sky.bridge)),
  );
