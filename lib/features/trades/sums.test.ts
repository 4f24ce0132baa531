// @module-tag slow
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { logCsv } from "@/lib/admin/moderation/log-csv";
import { findSuspicions } from "@/lib/admin/moderation/suspicions";
import { liveCatalog } from "@/lib/content/config/versions";
import { balances } from "@/lib/core/ledger/tables";
import {
  act,
  agreeTrade,
  codeOf,
  confirm,
  COW,
  expectSound,
  freeze,
  logOf,
  noticesOf,
  order,
  PIG,
  reverse,
  stack,
  step,
  viewTrade,
} from "@/test/economy";
import { createWorld, refusal } from "@/test/world";
import { finishDueTrades } from "./finish-trades";
import { requestTrade } from "./request-trade";
import { shortToOther } from "./shortages";

const ALICE_HAS = { dust: 1000, money: 5000 };
const BOB_HAS = { [COW]: 5, dust: 40 };
const VOIDED = { mine: { confirmed: false }, theirs: { confirmed: false }, swapAt: null };

const dust = (amount) => stack("dust", amount);
const money = (amount) => stack("money", amount);

async function setUp() {
  const world = await createWorld();
  const [alice, bob] = [await world.join("Alice", ALICE_HAS), await world.join("Bob", BOB_HAS)];
  const swap = () => (world.advance(3000), finishDueTrades(world));
  const vaults = async () => [await world.vault(alice), await world.vault(bob)];
  return { world, alice, bob, swap, vaults };
}

test("each sum pays the tax, is logged and told, and comes back whole in a reversal", async () => {
  const { world, alice, bob, swap, vaults } = await setUp();
  const id = await agreeTrade(world, alice, bob, [dust(110), money(1050)], [stack(COW), dust(40)]);
  expect(await viewTrade(world, alice, id)).toMatchObject({
    taxPercent: 5,
    mine: { taxes: [dust(5), money(52)] },
    theirs: { taxes: [dust(2)] },
  });
  expect(await vaults()).toEqual([ALICE_HAS, BOB_HAS]);
  await swap();
  expect(await vaults()).toEqual([
    { [COW]: 1, dust: 928, money: 3950 },
    { [COW]: 4, dust: 105, money: 998 },
  ]);

  const [logged] = await logOf(world, { kind: "trade" });
  expect(logged).toMatchObject({ tax: dust(7), taxes: [dust(7), money(52)] });
  const csv = await text(
    Readable.from(logCsv(world.db, await liveCatalog(world.db), { kind: "trade" })),
  );
  expect(csv).toContain('"7 dust, 0.52 money"');
  expect((await noticesOf(world, bob))[0]).toMatchObject({
    kind: "trade_completed",
    operation: { got: [dust(65), money(998)], gave: [stack(COW)] },
  });
  await expectSound(world);

  expect(await reverse(world, logged.id)).toMatchObject({ shortfall: [] });
  expect(await vaults()).toEqual([ALICE_HAS, BOB_HAS]);
  await expectSound(world);
});

test("a changed sum voids both confirmations, and a changed tax alters nothing agreed", async () => {
  const { world, alice, bob, swap, vaults } = await setUp();
  const id = await agreeTrade(world, alice, bob, [dust(1000)], [stack(COW)]);
  await world.publish({}, "market: { tax_percent: 50 }\n");
  await step(world, alice, id, "give", { items: [dust(100)] });
  expect(await viewTrade(world, bob, id)).toMatchObject({
    ...VOIDED,
    theirs: { confirmed: false, changes: [{ asset: "dust", before: 1000 }], taxes: [dust(5)] },
  });
  await swap();
  expect(await vaults()).toEqual([ALICE_HAS, BOB_HAS]);
  await confirm(world, alice, id);
  await confirm(world, bob, id);
  await swap();
  expect((await world.vault(bob)).dust).toBe(40 + 95);

  // A trade that holds no sum yet takes the rate of the day on which it gets one.
  const later = await agreeTrade(world, bob, alice, [stack(COW)]);
  await world.publish({}, "market: { tax_percent: 10 }\n");
  await step(world, alice, later, "give", { items: [dust(100)] });
  expect((await viewTrade(world, alice, later)).mine.taxes).toEqual([dust(10)]);
});

test("nothing moves if a sum was spent, turned off or frozen before the swap", async () => {
  const { world, alice, bob, swap, vaults } = await setUp();
  const settings = (yaml) => () => world.publish({}, yaml);
  for (const [code, sum, spoil] of [
    ["transfers_disabled", dust(10), settings("market: { allow_transfers: false }\n")],
    ["money_disabled", money(10), settings("money: { enabled: false }\n")],
    ["trade_short", dust(1000), () => order(world, alice, PIG, 1)],
    ["account_frozen", dust(10), () => freeze(world, alice)],
  ]) {
    const id = await agreeTrade(world, alice, bob, [sum], [stack(COW)]);
    await spoil();
    const before = await vaults();
    await swap();
    expect(await viewTrade(world, bob, id), code).toMatchObject({ ...VOIDED, swapFailed: true });
    expect(await vaults()).toEqual(before);
    expect(await codeOf(confirm(world, alice, id))).toBe(code);
    if (code === "account_frozen") break;
    const give = (...items) => codeOf(step(world, alice, id, "give", { items }));
    expect(await give()).toBe("ok");
    expect(await give(sum)).toBe(code === "trade_short" ? "insufficient_balance" : code);
    await step(world, alice, id, "cancel");
    await world.publish();
  }
  await expectSound(world);
});

test("a sum that its receiver's vault cannot hold does not hold up other trades", async () => {
  const { world, alice, bob, swap } = await setUp();
  const rich = await world.join("Rich", { dust: 7 });
  await world.db.update(balances).set({ amount: 1e15 }).where(eq(balances.player, rich));
  await agreeTrade(world, alice, rich, [dust(100)]);
  await agreeTrade(world, alice, bob, [dust(100)]);
  await expect(swap()).rejects.toEqual(refusal("balance_too_large"));
  expect([(await world.vault(alice)).dust, (await world.vault(bob)).dust]).toEqual([900, 135]);
});

test("a sum is checked, and asking for one tells nothing of the other's balance", async () => {
  const { world, alice, bob } = await setUp();
  const { id } = await act(world, requestTrade, alice, { partner: bob, ask: [dust(41)] });
  const give = (...items) => step(world, alice, id, "give", { items });
  for (const [code, attempt] of [
    ...[0, -1, 0.5, NaN].map((amount) => ["invalid_input", () => give(dust(amount))]),
    ["invalid_input", () => give(dust(1), dust(1))],
    ["invalid_price", () => give(dust(1_000_001))],
    ["invalid_price", () => step(world, alice, id, "ask", { items: [money(2 ** 40)] })],
    ["insufficient_balance", () => give(dust(1001))],
    ["ok", () => give(dust(1000))],
    ["ok", () => confirm(world, alice, id)],
    ["ok", () => step(world, bob, id, "accept")],
    ["trade_short", () => confirm(world, bob, id)],
  ])
    expect(await codeOf(attempt()), String(attempt)).toBe(code);

  const seen = (state) => shortToOther(() => true, new Map([["dust", 40]]), [dust(41)], { state });
  expect([seen("requested"), seen("open")]).toEqual([[], [dust(41)]]);
});

test("sums count in the flags: a fair price is not a gift, and a gift is", async () => {
  const { world, alice, bob, swap } = await setUp();
  async function flagsAfter(give, ask) {
    for (let times = 0; times < 3; times++) {
      world.advance(60_000);
      await agreeTrade(world, alice, bob, give, ask);
      await swap();
    }
    const { pairs } = await findSuspicions(world.db, await liveCatalog(world.db), world.now());
    return pairs.map(({ taker, oneWay }) => [taker.name, oneWay]);
  }
  expect(await flagsAfter([dust(10)], [stack(COW)])).toEqual([]);
  expect(await flagsAfter([money(100)], [])).toEqual([["Bob", 3]]);
  expect(await flagsAfter([dust(200)], [dust(1)])).toEqual([["Bob", 6]]);
});
