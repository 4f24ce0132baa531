import { GAME_MODES, type Environment } from "@/lib/contracts/minecraft/worlds";
import { MAX_CLAIMED_AT_ONCE } from "@/lib/contracts/protocol/deliveries";
import { MAX_EVENTS_PER_BATCH, type GameEvent } from "@/lib/contracts/protocol/events";
import { announceDeposit } from "../chat/announcements";
import { announceDrops } from "../chat/drops";
import { keepDoing, type Bridge } from "../context";
import { removeFrom, type Deposit, type Sighting } from "../journal";
import { isRefusedBySite } from "../site/client";

// Sends the journal's reports, deposits and sightings to the site. The site ignores repeats, so
// each is sent until the site answers. Each is saved before it is sent. Otherwise, a bridge that
// was killed at that moment would create it again under another id.

const MAX_SET_ASIDE = 1000;

export const VANILLA_ENVIRONMENTS: Record<string, Environment> = {
  "minecraft:overworld": "NORMAL",
  "minecraft:the_nether": "NETHER",
  "minecraft:the_end": "THE_END",
};

export const claimantOf = ({ journal }: Bridge): string => `bridge-${journal.state.id}`;

/** Keeps an entry that the site refuses in `setAside`, so that it does not hold up the others. */
function setAside({ journal: { state }, log }: Bridge, error: unknown, entry: unknown): undefined {
  // `config_changed` only says that a new config was published during the call. The next try works.
  if (!isRefusedBySite(error) || error.code === "config_changed") throw error;
  log(`The site refused a report: ${error.message}`);
  if (state.setAside.length < MAX_SET_ASIDE) state.setAside.push({ why: error.message, entry });
}

function eventOf(bridge: Bridge, { id, player, kill }: Sighting, number: number): GameEvent {
  const base = { id: `${id}:${number}`, player };
  if (!kill) return { ...base, type: "join" };
  return {
    ...base,
    type: "kill",
    entity: kill.mob,
    direct: !kill.indirect,
    spawner: kill.spawner,
    environment: bridge.environments.get(kill.dimension) ?? "CUSTOM",
    world: kill.dimension.replace(/^minecraft:/, "").slice(0, 100),
    // GAME_MODES is in the order of the game's own numbers for the modes.
    gameMode: GAME_MODES[kill.gameMode],
  };
}

async function sendOneBatch(bridge: Bridge): Promise<void> {
  const { journal, site } = bridge;
  const { sightings } = journal.state;
  const events: GameEvent[] = [];
  const taken = sightings.map((sighting) => {
    const upTo = Math.min(sighting.count, sighting.sent + MAX_EVENTS_PER_BATCH - events.length);
    for (let number = sighting.sent; number < upTo; number++)
      events.push(eventOf(bridge, sighting, number));
    return { sighting, upTo };
  });
  if (events.length === 0) return;
  await journal.save();
  const answer = await site("recordEvents", { events }).catch((error: unknown) => {
    const entries = taken.filter(({ sighting, upTo }) => upTo > sighting.sent);
    return setAside(bridge, error, structuredClone(entries));
  });
  for (const { sighting, upTo } of taken) sighting.sent = upTo;
  removeFrom(sightings, ...sightings.filter(({ sent, count }) => sent === count));
  await journal.save();
  if (sightings.length > 0) bridge.bells.courier.ring();
  await announceDrops(bridge, answer?.drops ?? []);
}

export const sendSightings = (bridge: Bridge): Promise<void> =>
  bridge.queues.sightings(() => sendOneBatch(bridge));

async function sendDeposit(bridge: Bridge, deposit: Deposit): Promise<void> {
  const { id, player, withdrawal, amount, uncertain } = deposit;
  await bridge.journal.save();
  const answer = await bridge
    .site("deposit", { withdrawal, amount, uncertain }, { player, idempotencyKey: id })
    .catch((error: unknown) => setAside(bridge, error, deposit));
  removeFrom(bridge.journal.state.deposits, deposit);
  await announceDeposit(bridge, deposit, answer ?? { credited: 0, held: amount });
}

/** A refused outcome is never set aside, because its claim would come back and be run again. */
async function sendNextReports(bridge: Bridge): Promise<void> {
  const { journal, site } = bridge;
  const { reports } = journal.state;
  const rollbackAt = reports.findIndex((report) => "worldMark" in report);
  const size = rollbackAt < 0 ? MAX_CLAIMED_AT_ONCE : Math.min(rollbackAt, MAX_CLAIMED_AT_ONCE);
  const batch = reports.slice(0, size || 1);
  const [first] = batch;
  await journal.save();
  if (first && "worldMark" in first) {
    const report = { mark: first.worldMark, claimant: claimantOf(bridge) };
    const { uncertain } = await site("reportRollback", report, {
      idempotencyKey: crypto.randomUUID(),
    });
    if (uncertain > 0)
      bridge.log(`The world went back in time. Staff must check ${uncertain} delivery(ies).`);
  } else await site("acknowledgeDeliveries", { outcomes: batch });
  removeFrom(reports, ...batch);
}

export const sendReports = (bridge: Bridge): Promise<void> =>
  bridge.queues.reports(async () => {
    const { reports, deposits } = bridge.journal.state;
    while (reports.length > 0) await sendNextReports(bridge);
    for (const deposit of [...deposits]) await sendDeposit(bridge, deposit);
    await bridge.journal.save();
  });

export const keepSending = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "reporting to the site", async () => {
    await sendSightings(bridge);
    await sendReports(bridge);
    await bridge.bells.courier.wait(bridge.timing.heartbeatMs, bridge.stopping);
  });
