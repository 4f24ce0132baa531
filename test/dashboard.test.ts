// @module-tag slow
import { randomUUID } from "node:crypto";
import path from "node:path";
import { expect, test } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { currencyReport } from "@/lib/admin/dashboard/economy";
import { keepTotals, takeStep } from "@/lib/admin/dashboard/keep-totals";
import { readReport } from "@/lib/admin/dashboard/report";
import { recentFlagCount } from "@/lib/admin/moderation/flag-count";
import { findSuspicions } from "@/lib/admin/moderation/suspicions";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { renameEntry } from "@/lib/content/config/edit/references";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { lastSeen } from "@/lib/core/activity/queries";
import { noteActivity } from "@/lib/core/activity/record-activity";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { openPacks } from "@/lib/features/packs/open-packs";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { OPERATOR } from "@/lib/platform/base/actor";
import { pickOne, seededRandom } from "@/lib/platform/base/random";
import { auction, bid, createSaleroom } from "./auctions";
import { PROGRAM, rowsOf, scratchFolder } from "./backups";
import {
  act,
  buy,
  COW,
  FOX,
  HOUR,
  list,
  NO_LIMITS,
  PACK,
  PIG,
  reverse,
  viaServer,
} from "./economy";
import { recount } from "./recount";
import { createWorld, describeOnPostgres } from "./world";

const DAY = 24 * HOUR;
const ITEMS = [COW, PIG, FOX];
const RICH = { dust: 1_000_000, [COW]: 99, [PIG]: 99, [FOX]: 99, [PACK]: 99 };
const inZone = (zone) => `${NO_LIMITS}timezone: ${zone}\n`;
const give = (world, player, asset, amount) =>
  grantAsset(world, world.asServer(), player, { asset, amount });

/** Lets a round fall due, and runs it. */
async function count(world) {
  world.advance(HOUR / 10);
  await keepTotals(world);
}

async function expectRecount(world, sightings, periods = [7, 30]) {
  await count(world);
  for (const period of periods) {
    const report = await readReport(world.db, period);
    delete report.rankings.rowsRanked;
    const round = (index) => index && Number(index.toFixed(6));
    for (const prices of Object.values(report.prices))
      Object.assign(prices, { values: prices.values.map(round), current: round(prices.current) });
    expect(report).toEqual(await recount(world, sightings, period));
  }
}

/** Plays at random. It notes by itself who was active, and when. */
function randomPlay(world) {
  const random = seededRandom("dashboard");
  const [players, sightings, sales] = [[], [], []];
  const doing = (player) => (sightings.push([player, world.now()]), player);
  const anyone = () => pickOne(random, players.slice(-6));
  const arrive = async () => {
    players.push(doing(await world.join(`Player${players.length}`)));
    for (const [asset, amount] of Object.entries(RICH))
      await give(world, players.at(-1), asset, amount);
  };
  async function sell() {
    const [seller, buyer] = [anyone(), anyone()];
    if (seller === buyer) return;
    const listing = await list(world, doing(seller), pickOne(random, ITEMS), 50 + random(50));
    world.advance(random(3) * HOUR);
    sales.push((await buy(world, doing(buyer), listing)).operation);
  }
  function hunt() {
    const player = { uuid: doing(anyone()), name: "Hunter" };
    const kill = { type: "kill", player, entity: "pig", environment: "NORMAL", direct: true };
    const events = Array.from({ length: 30 }, () => ({ ...kill, id: randomUUID() }));
    return recordEvents(world, world.server, { events });
  }
  const moves = [
    ...[sell, sell, sell, hunt],
    () => viaServer(world, openPacks, doing(anyone()), { asset: PACK, count: 1 + random(3) }),
    () => noteActivity(world, doing(pickOne(random, players)), "site"),
    () => give(world, pickOne(random, players), pickOne(random, ["dust", "money"]), 500),
  ];
  async function play(steps, { isJobRunning }) {
    for (let step = 0; step < steps; step++) {
      world.advance(random(9 * 60) * 60_000);
      await (players.length < 2 || random(14) === 0 ? arrive : pickOne(random, moves))();
      if (isJobRunning && random(12) === 0) await keepTotals(world);
    }
  }
  return { play, sightings, sales };
}

test("the totals of a random history match a plain recount, whatever happens to it", async () => {
  // St John's is half an hour off the hour, and its clocks go back on 1 November.
  const world = await createWorld({ settings: inZone("America/St_Johns") });
  world.setClock("2026-10-10T12:00:00Z");
  const { play, sightings, sales } = randomPlay(world);
  await play(130, { isJobRunning: true });
  await expectRecount(world, sightings);
  const { prices, returningNewcomers, rankings } = await readReport(world.db, 30);
  expect(prices.dust.current).toBeGreaterThan(0);
  expect(returningNewcomers.values.some((share) => share > 0)).toBe(true);
  expect(rankings.farmers.length).toBeGreaterThan(1);

  const file = path.join(scratchFolder(), "backup.gz");
  await takeBackup(world.db, PROGRAM, file);
  const sightingsBackedUp = [...sightings];

  // The job is down for days, old sales are reversed, and a card is renamed.
  await play(30, { isJobRunning: false });
  for (const sale of sales.slice(5, 12)) await reverse(world, sale);
  const { id: base, files } = await latestVersion(world.db);
  const renames = [{ kind: "cards", from: "nature_fox", to: "nature_vixen" }];
  const renamed = { files: renameEntry(files, renames[0]), note: "", base, renames };
  await publishConfig(world, OPERATOR, renamed);
  await expectRecount(world, sightings);

  const economy = async () =>
    currencyReport(world.db, await liveCatalog(world.db), world.now(), "dust");
  await world.publish({ cards: renamed.files.cards }, inZone("Pacific/Auckland"));
  const fromTheLedger = await economy();
  await expectRecount(world, sightings, [7, 90]);
  const fromTheTotals = await economy();
  expect(fromTheTotals.days).toEqual(fromTheLedger.days);
  expect(fromTheTotals.created).toBeGreaterThan(0);

  const restored = await createWorld();
  await loadBackup(restored.db, PROGRAM, file);
  restored.setClock(world.now().toISOString());
  await expectRecount(restored, sightingsBackedUp);
});

test("an upgraded site gets its past from the ledger, on the embedded database too", async () => {
  const world = await createWorld({ engine: "embedded" });
  const sightings = [];
  const doing = (player) => (sightings.push([player, world.now()]), player);
  const [alice, bob] = [await world.join("Alice", RICH), await world.join("Bob", RICH)].map(doing);
  world.advance(DAY);
  const listedAt = world.now();
  const listing = await list(world, doing(alice), COW, 10);
  world.advance(DAY);
  await buy(world, doing(bob), listing);
  await give(world, alice, "dust", 5);
  await count(world);
  for (const table of ["player_activity", "totals_progress", "daily_totals", "daily_flows"])
    await rowsOf(world.db, `delete from ${table}`);
  // A failed transaction leaves a gap in the ids, and this one is longer than a batch.
  await rowsOf(world.db, "select setval('ledger_operations_id_seq', 10100)");
  await viaServer(world, openPacks, doing(bob), { asset: PACK, count: 2 });

  await expectRecount(world, sightings, [7]);
  expect(await lastSeen(world, alice)).toEqual({ inGame: sightings[0][1], onSite: listedAt });
});

test("the price index follows all prices, and neither an absurd sale nor a bid shows", async () => {
  const { world, seller, ann, bob } = await createSaleroom({ settings: NO_LIMITS });
  for (const asset of [PIG, FOX]) await give(world, seller, asset, 9);
  await give(world, bob, "dust", 1_000_000);
  const sell = async (asset, price) => buy(world, bob, await list(world, seller, asset, price));
  for (const price of [10, 20]) {
    for (const asset of ITEMS) await sell(asset, price);
    world.advance(7 * DAY);
  }
  for (const asset of ITEMS) await sell(asset, asset === FOX ? 900_000 : 20);
  await count(world);
  const { prices, rankings, circulation } = await readReport(world.db, 30);
  expect(prices.dust.current).toBeCloseTo(200);
  expect(prices.money.current).toBeNull();

  await bid(world, ann, await auction(world, seller), 777);
  await count(world);
  expect(await readReport(world.db, 30)).toMatchObject({
    rankings: { richest: rankings.richest },
    circulation,
  });
});

test("a large site keeps its rankings for a while", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { dust: 10 });
  const richestAfter = async (ms) => {
    await give(world, alice, "dust", 1);
    world.advance(ms);
    await keepTotals(world);
    const { rankings, circulation } = await readReport(world.db, 7);
    return [rankings.richest.dust[0].score, circulation.dust.current];
  };
  const pretendRows = (rows) =>
    rowsOf(
      world.db,
      `update dashboard_reports set report = jsonb_set(report, '{rankings,rowsRanked}', '${rows}')`,
    );
  expect(await richestAfter(0)).toEqual([11, 11]);
  expect(await richestAfter(HOUR / 20)).toEqual([12, 12]);
  expect((await readReport(world.db, 7)).rankings.rowsRanked).toBe(1);

  await pretendRows(250_000);
  expect(await richestAfter(HOUR)).toEqual([12, 13]);
  expect(await richestAfter(HOUR)).toEqual([14, 14]);
  await pretendRows(1e9);
  expect(await richestAfter(11 * HOUR)).toEqual([14, 15]);
  expect(await richestAfter(HOUR)).toEqual([16, 16]);
  await pretendRows(1e9);
  expect(await richestAfter(-HOUR)).toEqual([17, 17]);
});

test("a flag asks for attention for a day, and again if its case goes on", async () => {
  const { world, seller, ann, bob } = await createSaleroom({ settings: NO_LIMITS });
  const flags = async () => (await recentFlagCount.read(world)).flags;
  const pay = () => act(world, transferMoney, ann, { to: bob, amount: 1 });
  async function bidUp() {
    const id = await auction(world, seller);
    await bid(world, ann, id, 110);
    await bid(world, bob, id, 120);
  }
  for (let times = 0; times < 3; times++) await pay().then(bidUp);
  await give(world, seller, PIG, 4);
  for (const price of [10, 10, 10, 90])
    await buy(world, bob, await list(world, seller, PIG, price));
  expect(await flags()).toBe(3);

  world.advance(DAY);
  expect(await flags()).toBe(0);
  const listed = await findSuspicions(world.db, await liveCatalog(world.db), world.now());
  expect(Object.values(listed).flat()).toHaveLength(3);
  await pay();
  expect(await flags()).toBe(1);
  await bidUp();
  expect(await flags()).toBe(2);
});

describeOnPostgres("with two instances", () => {
  test("an operation that commits after its day was closed is counted, and counted once", async () => {
    const world = await createWorld();
    const other = await world.otherInstance();
    const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
    const sightings = [alice, bob].map((player) => [player, world.now()]);
    const gate = {};
    const [posted, released] = ["post", "release"].map(
      (name) => new Promise((resolve) => (gate[name] = resolve)),
    );
    const slow = other.db.transaction(async () => {
      await give(other, alice, "dust", 700);
      gate.post();
      await released;
    });
    await posted;

    // The clock passes midnight, and the slow operation's day is closed.
    world.advance(14 * HOUR);
    await give(world, bob, "dust", 30);
    for (let round = 0; round < 3; round++) await count(world);
    expect((await readReport(world.db, 7)).circulation.dust.values.slice(-2)).toEqual([0, 30]);
    gate.release();
    await slow;

    // The other instance takes over a round that the first one began, and both then race.
    world.advance(HOUR);
    await takeStep(world);
    await Promise.all([keepTotals(other), keepTotals(world)]);
    await keepTotals(other);
    expect((await readReport(world.db, 7)).circulation.dust.values.slice(-2)).toEqual([700, 730]);
    await expectRecount(world, sightings, [7]);

    // A clock that ran weeks ahead does not stop the counting once it is mended.
    world.advance(20 * DAY);
    await keepTotals(other);
    world.advance(-20 * DAY);
    await give(world, bob, "dust", 1);
    await expectRecount(world, sightings, [7]);
  });
});
