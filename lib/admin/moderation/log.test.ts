import { expect, test } from "vitest";
import { currencyReport } from "@/lib/admin/dashboard/economy";
import { liveCatalog } from "@/lib/content/config/versions";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { recordConsoleGrant } from "@/lib/link/game-commands/console-grants";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { sha256 } from "@/lib/platform/base/tokens";
import {
  act,
  agreeTrade,
  COW,
  fill,
  FOX,
  logOf,
  order,
  PIG,
  reverse,
  sell,
  snapshot,
  stack,
  viaServer,
} from "@/test/economy";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { dropOrigin } from "./drop-origin";
import { readOwnLog, searchLog } from "./log";
import { logCsv } from "./log-csv";
import { findSuspicions } from "./suspicions";

async function setUp(options) {
  const world = await createWorld(options);
  const alice = await world.join("Alice", { [COW]: 20, money: 1000 });
  const bob = await world.join("Bob", { dust: 5000 });
  return { world, alice, bob, catalog: await liveCatalog(world.db) };
}

test("the log is filtered by player, pair, card and kind, and says who gave what", async () => {
  const { world, alice, bob, catalog } = await setUp();
  const eve = await world.join("Eve");
  await sell(world, alice, bob, COW, 100, 2);
  await order(world, bob, COW, 40);
  await fill(world, alice, COW, 40);
  await act(world, transferMoney, alice, { to: eve, amount: 5 });
  await viaServer(world, withdraw, bob, stack(COW));
  await viaServer(world, deposit, eve, stack(COW));

  for (const [query, kinds] of [
    [{}, "deposit withdrawal transfer fill sale grant grant grant"],
    [{ kind: "deals" }, "transfer fill sale"],
    [{ kind: "deals", item: COW }, "fill sale"],
    [{ kind: "deals", player: "Eve" }, "transfer"],
    [{ kind: "exchanges", player: "Eve" }, "deposit transfer"],
    [{ player: "bob" }, "withdrawal fill sale grant"],
    [{ player: bob, kind: "all" }, "withdrawal fill order sale grant"],
    [{ player: "Bob", with: "Alice" }, "fill sale"],
    [{ player: "Nobody" }, ""],
    [{ item: "VACHE", player: "Eve" }, "deposit"],
    [{ item: "money" }, "transfer grant"],
    [{ item: PIG }, ""],
  ]) {
    const found = (await logOf(world, query)).map(({ kind }) => kind);
    expect(found.join(" "), JSON.stringify(query)).toBe(kinds);
  }
  expect(await logOf(world, { kind: "sale" })).toMatchObject([
    {
      parties: [
        { player: { name: "Alice" }, gave: [stack(COW, 2)], got: [stack("dust", 95)] },
        { player: { name: "Bob" }, gave: [stack("dust", 100)], got: [stack(COW, 2)] },
      ],
      tax: stack("dust", 5),
    },
  ]);
  const first = await searchLog(world.db, catalog, {}, 5);
  const second = await searchLog(world.db, catalog, { after: Number(first.next) }, 5);
  expect([...first.rows, ...second.rows, second.next]).toEqual([...(await logOf(world)), null]);
});

test("pages of an item or of some days miss nothing, even where a clock went back", async () => {
  const { world, alice, bob, catalog } = await setUp();
  const sales = [];
  for (const minutes of [5, 0, -3, 0, 9]) {
    world.advance(minutes * 60_000);
    await sell(world, alice, bob, COW, 10);
    sales.push((await logOf(world))[0].id);
  }
  async function walk(query) {
    const { rows, next } = await searchLog(world.db, catalog, { kind: "sale", ...query }, 2);
    return [...rows.map(({ id }) => id), ...(next ? await walk({ ...query, after: +next }) : [])];
  }
  for (const item of [COW, "vache", "dust"])
    expect(await walk({ item })).toEqual(sales.toReversed());
  const byClock = [4, 1, 0, 3, 2].map((index) => sales[index]);
  expect(await walk({ from: "2026-07-15" })).toEqual(byClock);
  expect(await walk({ until: "2026-07-15", item: COW })).toEqual(byClock);
});

test("a deposit held whole is found by its card", async () => {
  const { world, bob } = await setUp();
  await viaServer(world, deposit, bob, stack(FOX, 64));
  expect(await logOf(world, { item: "renard" })).toMatchObject([{ detail: { held: 64 } }]);
  expect(await logOf(world, { item: PIG })).toEqual([]);
});

test.each(ENGINES)("dates are local days, clock changes included, on %s", async (engine) => {
  const world = await createWorld({ engine });
  for (const [timezone, day, start, end] of [
    ["Europe/Paris", "2026-10-25", "2026-10-24T22:00Z", "2026-10-25T23:00Z"],
    ["America/Montreal", "2026-03-08", "2026-03-08T05:00Z", "2026-03-09T04:00Z"],
    ["America/St_Johns", "2026-11-01", "2026-11-01T02:30Z", "2026-11-02T03:30Z"],
  ]) {
    await world.publish({}, `timezone: ${timezone}\n`);
    const instants = [start, end].map(Date.parse).flatMap((ms) => [new Date(ms - 1), new Date(ms)]);
    for (const instant of instants) {
      world.setClock(instant.toISOString());
      await world.join("Alice", { dust: 1 });
    }
    const found = await logOf(world, { from: day, until: day });
    expect(found.map(({ at }) => at)).toEqual([instants[2], instants[1]]);
  }
});

test("no cell of the CSV starts a formula, whatever the separator", async () => {
  const world = await createWorld();
  const names = ["=1+1", "+1", "-1", "@a", "a;=1+1", 'a;"=1+1', 'a;""@b', 'a",b'];
  for (const name of names) await world.join(name, { money: 1050 });
  let csv = "";
  for await (const piece of logCsv(world.db, await liveCatalog(world.db), {})) csv += piece;

  expect(csv).toMatch(/^\ufeff"id","time","kind"/);
  expect(csv.trimEnd().split("\r\n")).toHaveLength(names.length + 1);
  expect(csv).toContain(`"'=1+1"`);
  expect(csv).toContain(`"a"",b"`);
  expect(csv).toContain(`"10.50 money"`);
  expect(csv).not.toMatch(/[,;\n]"*[=+\-@]/);
});

test("an even swap of dust is not one-sided, although both players lose the tax", async () => {
  const { world, bob, catalog } = await setUp();
  const eve = await world.join("Eve", { dust: 5000 });
  async function swapThrice(give, ask) {
    for (let swaps = 0; swaps < 3; swaps++) {
      await agreeTrade(world, eve, bob, [stack("dust", give)], [stack("dust", ask)]);
      world.advance(3000);
      await finishDueTrades(world);
    }
    return (await findSuspicions(world.db, catalog, world.now())).pairs;
  }
  expect(await swapThrice(100, 100)).toEqual([]);
  expect(await swapThrice(900, 100)).toMatchObject([
    { taker: { name: "Bob" }, deals: 6, oneWay: 3 },
  ]);
});

test("staff read a grant's reason and a drop's origin, and the player reads no reason", async () => {
  const { world, alice, catalog } = await setUp();
  const grant = (key, more) =>
    grantAsset(world, world.asServer(key), alice, { ...stack(PIG), ...more });
  await grant("plain");
  // The fingerprint that released versions stored for such a request.
  const released = sha256(JSON.stringify(["grant", alice, stack(PIG)])).slice(0, 16);
  expect((await snapshot(world.db)).join()).toContain(released);
  await grant("voted", { reason: " =Vote " });
  await expect(grant("voted", { reason: "Other" })).rejects.toEqual(
    refusal("idempotency_key_reused"),
  );
  await recordConsoleGrant(world, world.server, {
    ticket: 2,
    line: "Alice dust 5 reason=Order 12",
  });
  const reasons = (rows) => rows.slice(0, 3).map(({ reason }) => reason);
  expect(reasons(await logOf(world))).toEqual(["Order 12", "=Vote", null]);
  const own = (await readOwnLog(world.db, catalog, alice, {})).rows;
  expect(reasons(own)).toEqual([null, null, null]);
  expect(JSON.stringify(own)).not.toMatch(/Order 12|Vote/);

  const kill = { type: "kill", entity: "PIG", environment: "NORMAL", direct: true };
  const events = ["overworld", "farm\0"].map((name, id) => ({
    ...kill,
    id: `kill ${id}`,
    world: name,
    player: { uuid: alice, name: "Alice" },
  }));
  await recordEvents({ ...world, random: () => 0 }, world.server, { events });
  let csv = "";
  for await (const piece of logCsv(world.db, catalog, { kind: "all" }, "fr")) csv += piece;
  for (const end of [`"'=Vote",,`, `,"Cochon","Surface"`, `,"Cochon","Surface (farm)"`])
    expect(csv).toContain(`${end},\r\n`);
  const older = { kind: "drop", detail: { event: "1", mob: "pig" } };
  expect(dropOrigin(older, "en")).toEqual({ mob: "Pig", world: null });
});

test("odd prices and one-way pairs are flagged until they are reversed", async () => {
  const { world, alice, bob, catalog } = await setUp();
  const mule = await world.join("Mule", { [FOX]: 3 });
  const flags = () => findSuspicions(world.db, catalog, world.now());
  const gift = async () => {
    await agreeTrade(world, mule, bob, [stack(FOX)]);
    world.advance(3000);
    await finishDueTrades(world);
  };
  for (const price of [18, 20, 20, 25]) await sell(world, alice, bob, COW, price);
  await sell(world, alice, bob, COW, 100, 5);
  await gift();
  await gift();
  expect(await flags()).toMatchObject({ oddPrices: [], pairs: [] });

  const dear = await sell(world, alice, bob, COW, 2000);
  const cheap = await sell(world, alice, bob, COW, 1);
  await gift();
  expect(await flags()).toMatchObject({
    oddPrices: [{ id: cheap.operation }, { id: dear.operation }],
    pairs: [{ giver: { name: "Mule" }, taker: { name: "Bob" }, deals: 3 }],
  });
  await reverse(world, dear.operation);
  expect((await flags()).oddPrices).toMatchObject([{ id: cheap.operation }]);
});

test.each(ENGINES)("the economy report adds up to what players hold on %s", async (engine) => {
  const { world, alice, bob, catalog } = await setUp({ engine });
  await sell(world, alice, bob, COW, 200);
  world.setClock("2026-07-15T22:00:00Z");
  await act(world, buyFromShop, bob, { ...stack(FOX), price: 40, currency: "dust" });
  await reverse(world, (await sell(world, alice, bob, COW, 100)).operation);
  await order(world, bob, COW, 70);

  const report = await currencyReport(world.db, catalog, world.now(), "dust");
  expect(report).toMatchObject({ held: 4950, created: 5005, destroyed: 55 });
  expect(report.days.slice(-2)).toEqual([
    { day: "2026-07-15", created: 5000, destroyed: 10 },
    { day: "2026-07-16", created: 5, destroyed: 45 },
  ]);
  expect(report.kinds).toContainEqual({ kind: "sale", created: 0, destroyed: 15 });
});
