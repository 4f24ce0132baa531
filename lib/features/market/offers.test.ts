import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import {
  act,
  buy,
  codeOf,
  COW,
  expectSound,
  fill,
  HOLO_COW,
  HOUR,
  list,
  logOf,
  noticesOf,
  order,
  PIG,
  reverse,
  SECRET,
  sell,
  snapshot,
} from "@/test/economy";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { buyListing } from "./buy-listing";
import { cancelListing, cancelOrder, expireOffers } from "./close-offer";
import { listItem } from "./list-item";
import { priceHistory } from "./prices";
import { transferMoney } from "./transfer-money";
import { setWish } from "./wishlist";

async function setUp(options) {
  const world = await createWorld(options);
  const alice = await world.join("Alice", { [COW]: 40, [HOLO_COW]: 1 });
  return { world, alice, bob: await world.join("Bob", { dust: 1000, money: 1000 }) };
}

test("a balance one below, equal to and one above the price", async () => {
  const { world, alice } = await setUp();
  const results = [];
  for (const dust of [99, 100, 101]) {
    const buyer = await world.join(`Has${dust}`, { dust });
    results.push([await codeOf(sell(world, alice, buyer, COW, 100)), await world.vault(buyer)]);
  }
  expect(results).toEqual([
    ["insufficient_balance", { dust: 99 }],
    ["ok", { [COW]: 1 }],
    ["ok", { [COW]: 1, dust: 1 }],
  ]);
});

test("a bad price is refused by name, and a bad request changes nothing", async () => {
  const { world, alice, bob } = await setUp();
  const seen = await list(world, alice, COW, 100);
  const before = await snapshot(world.db);
  for (const price of [-1, 0, NaN, Infinity, JSON.parse("1e309"), 0.001, 1_000_001]) {
    await expect(list(world, alice, COW, price)).rejects.toThrow(/^price/);
    await expect(order(world, bob, COW, price)).rejects.toThrow(/^price/);
    await expect(buy(world, bob, { ...seen, price })).rejects.toThrow(/^price/);
  }
  for (const [code, attempt] of [
    ["invalid_price", () => list(world, alice, COW, 100_000_001, 1, "money")],
    ["invalid_price", () => act(world, transferMoney, bob, { to: alice, amount: -1 })],
    ["price_changed", () => buy(world, bob, { ...seen, price: 99 })],
    ["price_changed", () => buy(world, bob, { ...seen, price: 101 })],
    ["price_changed", () => buy(world, bob, { ...seen, currency: "money" })],
    ["self_deal", () => buy(world, alice, seen)],
    ["invalid_input", () => list(world, bob, "dust", 5)],
    ["not_found", () => act(world, cancelListing, bob, { id: seen.listing })],
    ["forbidden", () => buyListing(world, world.asPlayer(alice), bob, seen)],
    ["unknown_asset", () => order(world, bob, SECRET, 5)],
    ["unknown_asset", () => act(world, setWish, bob, { asset: SECRET, wished: true })],
  ]) {
    await expect(attempt()).rejects.toEqual(refusal(code));
  }
  expect(await snapshot(world.db)).toEqual(before);
  expect(await codeOf(list(world, alice, COW, 1_000_000))).toBe("ok");
  expect(await codeOf(list(world, alice, COW, 100_000_000, 1, "money"))).toBe("ok");
});

test("a repeated listing has one effect, and its tax is the one at the time", async () => {
  const { world, alice, bob } = await setUp();
  const terms = { asset: COW, amount: 3, price: 119, currency: "dust" };
  const send = () => listItem(world, world.asPlayer(alice, "click"), alice, terms);
  const { id } = await send();
  expect(await send()).toEqual({ id });
  expect(await logOf(world, { kind: "listing" })).toHaveLength(1);

  await world.publish({}, "market: { tax_percent: 50 }\n");
  await buy(world, bob, { listing: id, ...terms });
  expect(await world.vault(alice)).toMatchObject({ [COW]: 37, dust: 114 });
  expect(await noticesOf(world, alice)).toMatchObject([
    { kind: "sold", asset: COW, amount: 3, price: 114, other: { name: "Bob" } },
  ]);
});

test("a player has 10 listings, 5 orders and 30 transactions a minute", async () => {
  const { world, alice, bob } = await setUp();
  for (let i = 0; i < 10; i++) await list(world, alice, COW, 5);
  for (let i = 0; i < 5; i++) await order(world, bob, COW, 5);
  expect(await codeOf(list(world, alice, COW, 5))).toBe("too_many_listings");
  expect(await codeOf(order(world, bob, COW, 5))).toBe("too_many_orders");

  const pay = () => codeOf(act(world, transferMoney, bob, { to: "alice", amount: 1 }));
  for (let i = 0; i < 25; i++) expect(await pay()).toBe("ok");
  expect(await pay()).toBe("rate_limited");
  world.advance(60_000);
  expect(await pay()).toBe("ok");
});

test("offers last 48 hours, and then what is left comes back", async () => {
  const { world, alice, bob } = await setUp();
  const seen = await list(world, alice, COW, 100, 9);
  await order(world, bob, COW, 10, 4);
  world.advance(48 * HOUR - 1);
  await expireOffers(world);
  await fill(world, alice, COW, 10);
  world.advance(1);
  expect(await codeOf(buy(world, bob, seen))).toBe("offer_closed");
  expect(await codeOf(fill(world, alice, COW, 10))).toBe("offer_closed");

  await expireOffers(world);
  expect(await world.vault(alice)).toMatchObject({ [COW]: 39 });
  expect(await noticesOf(world, bob)).toMatchObject([
    { kind: "order_expired", amount: 3, price: 30 },
    { kind: "filled", amount: 1, price: 10 },
  ]);
  expect(await world.vault(bob)).toMatchObject({ dust: 990 });
});

test("orders fill by best price, then age, with the identical item only", async () => {
  const { world, alice, bob } = await setUp();
  const ids = [];
  for (const price of [10, 30, 10]) ids.push((await order(world, bob, COW, price, 2)).id);
  expect(await world.vault(bob)).toMatchObject({ dust: 900 });
  expect(await codeOf(fill(world, alice, HOLO_COW, 1))).toBe("offer_closed");
  expect(await codeOf(fill(world, alice, COW, 1, 1, "money"))).toBe("offer_closed");
  expect(await codeOf(fill(world, alice, COW, 71, 3))).toBe("price_changed");

  expect(await fill(world, alice, COW, 70, 3)).toEqual({
    received: 67,
    fills: [
      { order: ids[1], amount: 2, price: 60, tax: 3 },
      { order: ids[0], amount: 1, price: 10, tax: 0 },
    ],
  });
  expect(await codeOf(fill(world, bob, COW, 1))).toBe("offer_closed");
  // The order's second unit brings its value to 20, on which the tax is 1.
  expect(await fill(world, alice, COW, 10)).toMatchObject({ received: 9 });
  await act(world, cancelOrder, bob, { id: ids[2] });
  expect(await world.vault(bob)).toMatchObject({ dust: 920, [COW]: 4 });
});

test("with money off, nothing moves it and its offers come back", async () => {
  const { world, alice, bob } = await setUp();
  const seen = await list(world, alice, COW, 100, 1, "money");
  await order(world, bob, COW, 100, 1, "money");
  const pay = () => act(world, transferMoney, bob, { to: alice, amount: 1 });
  await world.publish({}, "market: { allow_transfers: false }\n");
  expect(await codeOf(pay())).toBe("transfers_disabled");

  await world.publish({}, "money: { enabled: false }\n");
  expect(await codeOf(pay())).toBe("money_disabled");
  expect(await codeOf(buy(world, bob, seen))).toBe("money_disabled");
  for (const offer of [list, order, fill]) {
    expect(await codeOf(offer(world, alice, COW, 1, 1, "money"))).toBe("money_disabled");
  }
  await expireOffers(world);
  expect(await world.vault(alice)).toMatchObject({ [COW]: 40 });
  expect(await world.vault(bob)).toMatchObject({ money: 1000 });
});

test("a wish alerts once for a burst of listings, and only while it stands", async () => {
  const { world, alice, bob } = await setUp();
  const wish = (player, asset, wished = true) => act(world, setWish, player, { asset, wished });
  await wish(alice, COW);
  await wish(bob, PIG);
  expect(await wish(bob, COW)).toEqual({ assets: [COW, PIG] });
  await list(world, alice, HOLO_COW, 70);
  await list(world, alice, COW, 7);
  world.advance(HOUR);
  await list(world, alice, COW, 8);
  await wish(bob, COW, false);
  world.advance(HOUR);
  await list(world, alice, COW, 9);

  expect(await noticesOf(world, bob)).toMatchObject([
    { kind: "wish_listed", asset: COW, price: 8 },
    { kind: "wish_listed", asset: HOLO_COW, price: 70 },
  ]);
  expect(await noticesOf(world, alice)).toEqual([]);
});

test.each(ENGINES)("one absurd sale barely moves the median on %s", async (engine) => {
  const { world, alice } = await setUp({ engine });
  const rich = await world.join("Rich", { dust: 2_000_000 });
  const catalog = await liveCatalog(world.db);
  const history = () =>
    priceHistory(world.db, catalog, world.now(), { asset: COW, currency: "dust" });
  for (const price of [18, 20, 22]) await sell(world, alice, rich, COW, price, 2);
  world.setClock("2026-07-15T22:00:00Z");
  const { operation } = await sell(world, alice, rich, COW, 1_000_000);

  const { median, days } = await history();
  expect(median).toBe(10);
  expect(days.slice(-2)).toEqual([
    { day: "2026-07-15", median: 10, volume: 6, sales: 3 },
    { day: "2026-07-16", median: 1_000_000, volume: 1, sales: 1 },
  ]);
  await reverse(world, operation);
  expect((await history()).days.at(-1).volume).toBe(0);
});

test("the ledger check catches an escrow that is not what is open", async () => {
  const { world, alice, bob } = await setUp();
  await list(world, alice, COW, 5, 2);
  await order(world, bob, COW, 5, 2);
  for (const [tamper, repair, fault] of [
    ["listings set amount = 3", "listings set amount = 2", /escrow .* 2 card:nature_cow.* 3/],
    ["listings set state = 'expired'", "listings set state = 'open'", /escrow .* need 0/],
    ["orders set filled = 1", "orders set filled = 0", /escrow .* 10 dust.* 5/],
    ["balances set amount = amount + 1", "balances set amount = amount - 1", /entries add up/],
  ]) {
    await world.db.execute(sql.raw(`update ${tamper}`));
    const { ok, faults } = await checkLedger(world.db);
    expect([ok, faults[0]]).toEqual([false, expect.stringMatching(fault)]);
    await world.db.execute(sql.raw(`update ${repair}`));
    await expectSound(world);
  }
});
