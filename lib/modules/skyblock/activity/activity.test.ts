import { randomUUID } from "node:crypto";
import { eq, NoopLogger } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { operations } from "@/lib/core/ledger/tables";
import { lockPlayers, updatePlayer } from "@/lib/core/players/lock-players";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { OPERATOR } from "@/lib/platform/base/actor";
import { Bell } from "@/lib/platform/base/bell";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import { liveCatalog } from "@/module-kit/site";
import { rowsOf } from "@/test/backups";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres, refusal } from "@/test/world";
import { collectBonus, payDueBonuses } from "../bonus/pay";
import { productionByFaction, productionOf } from "../bonus/queries";
import { declareCapabilities } from "../link/capabilities";
import { recordPluginEvents } from "../link/events";
import { writeStep } from "../menu/steps";
import { FIRST_CAPABILITIES, MAX_INT } from "../protocol";
import { questsOf } from "../quests/queries";
import { loadSky } from "../store/sky";
import { skyPlayers } from "../tables";
import { debtsOf } from "../tallies/debts";
import { recordReadings } from "./record-readings";

const [LOG, STONE, COBBLE] = ["oak_log", "stone", "cobblestone"].map((id) => `minecraft:${id}`);

/** Everyone's one quest is to break logs. In season 1, Amber has forestry and Scarlet has mining. */
const settings = (target = "oak_log") => `
quests_per_day: 1
season_days: 2
starting_coins: 0
quests:
  break: { min: 5000, max: 5000, targets: [${target}] }
${["harvest", "craft", "kill", "fish", "breed"].map((type) => `  ${type}: { enabled: false }`).join("\n")}
`;

const logs = (count) => ({ mined: { [LOG]: count }, picked_up: { [LOG]: count } });

async function createWorkWorld() {
  const world = await createSkyWorld({ skyblock: settings(), settings: "web: { language: EN }\n" });
  return Object.assign(world, {
    /** `rises` is by player. */
    reading: (rises, at = world.now()) => ({
      id: randomUUID(),
      at: at.toISOString(),
      players: Object.entries(rises).map(([uuid, rises]) => ({ uuid, rises })),
    }),
    send: (readings, more) => recordReadings(world, world.server, { readings, ...more }),
    read: (rises) => world.send([world.reading(rises)]),
    payments: () => world.db.$count(operations, eq(operations.kind, "sky_bonus")),
    /** Items in the claim box, whatever they are. */
    boxed: async (player) => Object.values(await world.vault(player))[0] ?? 0,
    /** A player's quest progress today, and their logs and bonus in a season. */
    async standing(player, season = 1) {
      const { db, now } = world;
      const [sky, catalog] = [await loadSky(db, now()), await liveCatalog(db, now())];
      const [quest] = (await questsOf(db, sky, catalog, now(), [player])).get(player).today;
      const line = (await productionOf(db, player, season)).find(({ item }) => item === LOG);
      return [quest.progress, line?.produced ?? 0, line?.bonus ?? 0];
    },
  });
}

test("an island's work counts once, for the season and the minute in which it was done", async () => {
  const world = await createWorkWorld();
  const { player: ann } = await world.found("Ann", "amber");
  const bob = await world.recruit(ann, "Bob");
  const [cat, dan] = [await world.enlist("Cat", "scarlet"), await world.join("Dan")];
  const start = world.now();

  await world.read({ [ann]: { used: { [LOG]: 30 } } });
  expect((await debtsOf(world.db, [bob]))(bob, "break", LOG)).toBe(30);
  const everyone = [bob, cat, dan, randomUUID()].map((player) => [player, logs(80)]);
  const reading = world.reading(Object.fromEntries(everyone));
  expect(await world.send([reading, reading])).toEqual({ accepted: 1, repeated: 1 });
  expect(await world.send([reading])).toEqual({ accepted: 0, repeated: 1 });
  expect(await world.standing(bob)).toEqual([50, 50, 10]);
  expect(await world.standing(cat)).toEqual([80, 80, 0]);
  const screen = await followMenu(world, world.asServer(), bob, { step: writeStep("season", {}) });
  expect(screen.lines).toContain("Your bonus this season: 10 × Oak Log.");

  // The site is down from half an hour before the season ends, and Ann's farm is far over the cap.
  const end = addMs(start, 2 * DAY_MS);
  world.advance(2 * DAY_MS + HOUR_MS);
  const backlog = Array.from({ length: 100 }, (_, index) =>
    world.reading({ [ann]: logs(1000) }, addMs(end, (index - 60) * 30_000)),
  );
  await world.send(backlog);
  expect((await world.standing(ann)).slice(1)).toEqual([60_000, 30 * 64]);
  expect((await world.standing(ann, 2)).slice(1)).toEqual([40_000, 0]);
  const factions = { scarlet: 80, azure: 0, emerald: 0, amber: 60_050 };
  expect(await productionByFaction(world.db, 1)).toEqual(factions);

  const lobby = await world.addServer("lobby");
  const empty = { readings: [] };
  await expect(recordReadings(world, lobby, empty)).rejects.toEqual(refusal("sky_not_host"));
  await turnOff(world, "skyblock");
  await expect(world.send([])).rejects.toEqual(refusal("not_found"));
});

test("the bonus is paid once: after a while, or when the box is opened", async () => {
  const world = await createWorkWorld();
  const ann = await world.enlist("Ann", "amber");
  const pay = async (minutes) => {
    world.advance(minutes * MINUTE_MS);
    await payDueBonuses(world);
    return [await world.boxed(ann), await world.payments()];
  };
  await world.read({ [ann]: logs(10) });
  expect(await pay(29)).toEqual([0, 0]);
  await updatePlayer(world.db, ann, { frozen: true });
  await world.read({ [ann]: logs(15) });
  expect([await pay(1), await pay(60)]).toEqual([
    [5, 1],
    [5, 1],
  ]);

  await world.read({ [ann]: logs(5) });
  await chooseMode(world, OPERATOR, "mirror");
  await world.read({ [ann]: logs(100) });
  await collectBonus(world, ann);
  expect(await pay(30)).toEqual([5, 1]);
  await chooseMode(world, OPERATOR, "own");
  await collectBonus(world, ann);
  await collectBonus(world, ann);
  expect(await pay(30)).toEqual([6, 2]);
  expect((await world.standing(ann)).slice(1)).toEqual([130, 6]);
});

test("a wrong clock or an absurd figure mints nothing, and holds nothing up", async () => {
  const world = await createWorkWorld();
  const [ann, bob] = [await world.enlist("Ann", "amber"), await world.enlist("Bob", "amber")];
  const inYear = (year, minute) => new Date(`${year}-01-01T00:0${minute}:00Z`);
  const minutesOf = (year) =>
    [0, 1, 2].map((minute) => world.reading({ [ann]: logs(500) }, inYear(year, minute)));

  await world.send([...minutesOf("0001"), ...minutesOf("9999")]);
  expect(await world.standing(ann)).toEqual([1500, 1500, 64]);
  world.advance(HOUR_MS);
  await world.send(minutesOf("2001"), { sentAt: inYear("2001", 3).toISOString() });
  expect(await world.standing(ann)).toEqual([3000, 3000, 4 * 64]);

  await world.read({ [ann]: { ...logs(MAX_INT), used: { [STONE]: MAX_INT } }, [bob]: logs(5) });
  await world.read({ [ann]: { mined: { [STONE]: 2 }, picked_up: { [COBBLE]: 2 } } });
  expect((await productionByFaction(world.db, 1)).amber).toBe(3000 + 5 + 2);
});

test("a site whose clock was a day ahead for a while still pays the bonus, once", async () => {
  const world = await createWorkWorld();
  world.advance(DAY_MS);
  const ann = await world.enlist("Ann", "amber");
  await world.read({ [ann]: logs(1000) });
  world.advance(-DAY_MS);
  await payDueBonuses(world);
  expect(await world.boxed(ann)).toBe(64);

  await world.read({ [ann]: logs(50) });
  await declareCapabilities(world, world.server, { capabilities: ["bonus"] });
  world.advance(5000);
  await world.read({ [ann]: logs(50) });
  await collectBonus(world, ann);
  expect(await world.boxed(ann)).toBe(64 + 10);
});

test("nothing counts twice as a plugin takes over, lapses and hands back", async () => {
  const world = await createWorkWorld();
  const ann = await world.enlist("Ann", "amber");
  const declare = (...capabilities) => declareCapabilities(world, world.server, { capabilities });
  const send = (...events) => recordPluginEvents(world, world.server, { events });
  const event = (fields) => ({
    ...{ id: randomUUID(), player: ann, at: world.now().toISOString(), count: 10 },
    ...fields,
  });
  const produced = (more) => event({ type: "production", item: LOG, ...more });
  /** Ann cuts ten logs, and the bridge reads that five seconds later. Gives the plugin's events. */
  async function cut(meanwhile) {
    world.advance(1000);
    const events = [event({ type: "deed", deed: "break", target: LOG }), produced()];
    world.advance(1000);
    await meanwhile?.(events);
    world.advance(5000);
    await world.read({ [ann]: logs(10) });
    return events;
  }

  const early = await cut();
  await expect(send(...early)).rejects.toEqual(refusal("sky_not_declared"));
  await declare("quests", "bonus", "pvp");
  const { rules } = await world.state();
  expect(z.array(z.enum(FIRST_CAPABILITIES)).parse(rules.capabilities)).toEqual(["pvp"]);
  expect(rules.moreCapabilities).toEqual(["quests", "bonus"]);
  expect(await send(...early)).toEqual({ accepted: 0, repeated: 0, ignored: 2 });
  const exact = await cut((events) => send(...events));
  expect(await send(...exact)).toEqual({ accepted: 0, repeated: 2, ignored: 0 });
  expect(await world.standing(ann)).toEqual([20, 20, 4]);

  // The declaration lapses between the plugin's report and the bridge's.
  world.advance(80_000);
  await cut((events) => send(...events));
  const kept = await cut();
  await declare("quests", "bonus");
  expect(await send(...kept)).toMatchObject({ ignored: 2 });
  expect(await world.standing(ann)).toEqual([40, 40, 8]);

  await cut((events) => send(...events).then(() => declare("bonus")));
  await cut((events) => send(events[1]));
  expect(await world.standing(ann)).toEqual([60, 60, 12]);

  await send(produced({ otherPercent: 100 }), produced({ bonusGiven: 3 }));
  await collectBonus(world, ann);
  expect([await world.standing(ann), await world.boxed(ann)]).toEqual([[60, 80, 20], 17]);
  await expect(send(event({ type: "deed", deed: "kill" }))).rejects.toEqual(
    refusal("invalid_input"),
  );
});

/** That many players of Amber, who have no island. */
async function crowd(world, size) {
  const uuids = Array.from({ length: size }, () => randomUUID());
  const events = uuids.map((uuid) => ({
    ...{ id: uuid, type: "join" },
    player: { uuid, name: `P${uuid.slice(0, 8)}` },
  }));
  await recordEvents(world, world.server, { events });
  const rows = uuids.map((player) => ({ player, faction: "amber", joinedAt: world.now() }));
  await world.db.insert(skyPlayers).values(rows);
  return uuids;
}

test("a batch makes as many queries for 200 players as for 2", async () => {
  const world = await createWorkWorld();
  const logged = vi.spyOn(NoopLogger.prototype, "logQuery");
  async function queriesFor(size) {
    const rises = Object.fromEntries((await crowd(world, size)).map((one) => [one, logs(5)]));
    logged.mockClear();
    await world.send([world.reading(rises), world.reading(rises)]);
    return logged.mock.calls.length;
  }
  const few = await queriesFor(2);
  expect([few > 5, await queriesFor(200)]).toEqual([true, few]);
  logged.mockRestore();
  expect((await productionByFaction(world.db, 1)).amber).toBe(2020);

  // Their quests are now dealt, and go on counting whatever the settings become.
  await world.publish({ "skyblock.yml": `${settings("ice")}products: { forestry: [] }` });
  expect((await world.state()).rules.watched.mined).toEqual(
    expect.arrayContaining([LOG, "minecraft:ice"]),
  );
  world.advance(10 * DAY_MS);
  expect((await world.state()).rules.watched.mined).not.toContain(LOG);
});

describeOnPostgres("on two instances at once", () => {
  test("an island's tally loses nothing, and a bonus is paid once", async () => {
    const world = await createWorkWorld();
    const other = await world.otherInstance();
    await turnOn(other, "skyblock");
    const { player: ann } = await world.found("Ann", "amber");
    const bob = await world.recruit(ann, "Bob");
    const sendBy = (site, reading) => recordReadings(site, world.server, { readings: [reading] });
    const placing = (player) => world.reading({ [player]: { used: { [LOG]: 5 } } });
    await Promise.all(
      [ann, bob, ann, bob].flatMap((one) => [world, other].map((by) => sendBy(by, placing(one)))),
    );
    const work = world.reading({ [ann]: logs(90) });
    await Promise.all([sendBy(world, work), sendBy(other, work)]);
    world.advance(HOUR_MS);
    await Promise.all([payDueBonuses(world), payDueBonuses(other), collectBonus(other, ann)]);
    expect([await world.standing(ann), await world.boxed(ann)]).toEqual([[50, 50, 10], 10]);
  });

  test("work and a join whose ids are of one sequence do not deadlock", async () => {
    const world = await createWorkWorld();
    const other = await world.otherInstance();
    const ann = await world.enlist("Ann", "amber");
    await declareCapabilities(world, world.server, { capabilities: ["bonus"] });
    const lot = { type: "production", player: ann, at: world.now().toISOString(), item: LOG };
    const senders = [
      (id) => world.send([{ ...world.reading({ [ann]: logs(5) }), id }]),
      (id) => recordPluginEvents(world, world.server, { events: [{ ...lot, id, count: 5 }] }),
    ];
    const waiting = `select query from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`;
    const queued = (count) =>
      vi.waitFor(async () => expect(await rowsOf(other.db, waiting)).toHaveLength(count), 20_000);

    for (const [index, send] of senders.entries()) {
      const join = { id: `seq:one:1${index}`, type: "join", player: { uuid: ann, name: "Ann" } };
      // A command of Ann's holds both calls up, and the work is the first in line for her.
      const [locked, release] = [new Bell(), new Bell()];
      const command = other.db.transaction(async (tx) => {
        await lockPlayers(tx, [ann]);
        locked.ring();
        await release.wait(HOUR_MS);
      });
      await locked.wait(HOUR_MS);
      const work = send(`seq:one:${index}`);
      await queued(1);
      const joined = recordEvents(world, world.server, { events: [join] });
      await queued(2);
      const blocked = await rowsOf(other.db, waiting);
      release.ring();
      const [first, second] = await Promise.all([work, joined, command]);
      expect([first.accepted, second.accepted]).toEqual([1, 1]);
      // A deadlock is retried, so its sign is a join that has passed the sequence and waits for Ann.
      expect(blocked.filter(({ query }) => query.includes("event_sequences"))).toHaveLength(1);
    }
  });
});
