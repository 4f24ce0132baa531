import { expect, test } from "vitest";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { openPacks } from "@/lib/features/packs/open-packs";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { addMember } from "@/test/accounts";
import {
  act,
  agreeTrade,
  buy,
  codeOf,
  COW,
  expectSound,
  fill,
  freeze,
  list,
  logOf,
  noticesOf,
  order,
  PACK,
  PIG,
  reverse,
  sell,
  snapshot,
  stack,
  viaServer,
} from "@/test/economy";
import { rememberHashes } from "@/test/remember-hashes";
import { createWorld } from "@/test/world";
import { readAuditLog } from "./audit-log";
import { reverseOperation } from "./reverse-operation";
import { freezePlayer, grantWithReason, takeDownListing } from "./staff-actions";

rememberHashes();

const ALICE_HAS = { [COW]: 5, [PACK]: 1, dust: 100, money: 100 };
const BOB_HAS = { [PIG]: 2, dust: 200 };

async function setUp() {
  const world = await createWorld();
  return {
    world,
    alice: await world.join("Alice", ALICE_HAS),
    bob: await world.join("Bob", BOB_HAS),
  };
}

test("each action needs its role and a reason, and goes in the audit log", async () => {
  const { world, alice, bob } = await setUp();
  const staff = (await addMember(world, "Sam", "staff")).actor;
  const admin = (await addMember(world, "Ada", "admin")).actor;
  const player = { kind: "player", id: alice };
  const { operation } = await sell(world, alice, bob, COW, 20);
  const { listing: id } = await list(world, alice, COW, 20);

  for (const [allowed, tooLow, run] of [
    [staff, player, (by, reason) => takeDownListing(world, by, { id, reason })],
    [staff, player, (by, reason) => freezePlayer(world, by, alice, { frozen: true, reason })],
    [admin, staff, (by, reason) => grantWithReason(world, by, alice, { ...stack(PIG), reason })],
    [admin, staff, (by, reason) => reverseOperation(world, by, { operation, reason })],
  ]) {
    const as = (actor, reason) =>
      codeOf(run({ actor, idempotencyKey: crypto.randomUUID() }, reason));
    const before = await snapshot(world.db);
    expect([await as(player, "Why"), await as(tooLow, "Why")]).toEqual(["forbidden", "forbidden"]);
    expect(await as(allowed, " \n")).toBe("reason_required");
    expect(await as(allowed)).toBe("reason_required");
    expect(await snapshot(world.db)).toEqual(before);
    expect(await as(allowed, "Why")).toBe("ok");
  }

  const { rows } = await readAuditLog(world.db, { player: alice });
  expect(rows.map(({ by, action, reason }) => `${by} ${action} ${reason}`)).toEqual([
    "Ada reversal Why",
    "Ada grant Why",
    "Sam freeze Why",
    "Sam takedown Why",
  ]);
  expect(await world.vault(alice)).toEqual({ ...ALICE_HAS, [PIG]: 1 });
  const kinds = (await noticesOf(world, alice)).map(({ kind }) => kind);
  expect(kinds).toEqual(["reversed", "frozen", "taken_down", "sold"]);
});

test("a freeze stops a player and their offers until it ends, but loses no deposit", async () => {
  const { world, alice, bob } = await setUp();
  const [hers, his] = [await list(world, alice, COW, 5), await list(world, bob, PIG, 5)];
  await order(world, alice, PIG, 5);
  await order(world, bob, COW, 5);
  await viaServer(world, withdraw, alice, stack(COW));
  await freeze(world, alice);

  for (const attempt of [
    () => list(world, alice, COW, 5),
    () => buy(world, alice, his),
    () => order(world, alice, PIG, 5),
    () => fill(world, alice, COW, 5),
    () => viaServer(world, withdraw, alice, stack(COW)),
    () => act(world, transferMoney, alice, { to: bob, amount: 1 }),
    () => act(world, requestTrade, alice, { partner: bob }),
    () => act(world, openPacks, alice, { asset: PACK }),
    () => act(world, recycleCards, alice, { cards: [stack(COW)] }),
    () => act(world, buyFromShop, alice, { ...stack(COW), price: 10, currency: "dust" }),
  ]) {
    expect(await codeOf(attempt()), String(attempt)).toBe("account_frozen");
  }
  expect(await codeOf(buy(world, bob, hers))).toBe("counterparty_frozen");
  expect(await codeOf(fill(world, bob, PIG, 5))).toBe("offer_closed");
  expect(await viaServer(world, deposit, alice, stack(COW))).toEqual({ credited: 1, held: 0 });

  await freeze(world, alice, false);
  expect(await codeOf(buy(world, bob, hers))).toBe("ok");
  expect(await codeOf(fill(world, bob, PIG, 5))).toBe("ok");
});

test("reversing a deal of any kind puts both vaults back, tax included", async () => {
  const { world, alice, bob } = await setUp();
  const deals = {
    sale: () => sell(world, alice, bob, COW, 100, 2),
    fill: () => order(world, bob, COW, 50, 2).then(() => fill(world, alice, COW, 100, 2)),
    transfer: () => act(world, transferMoney, alice, { to: bob, amount: 60 }),
    shop: () => act(world, buyFromShop, alice, { ...stack(PACK), price: 30, currency: "dust" }),
    recycling: () => act(world, recycleCards, alice, { cards: [stack(COW, 5)] }),
    async trade() {
      await agreeTrade(world, alice, bob, [stack(COW, 2)], [stack(PIG)]);
      world.advance(3000);
      await finishDueTrades(world);
    },
  };
  for (const [kind, deal] of Object.entries(deals)) {
    await deal();
    const [original] = await logOf(world, { kind });
    const { id, shortfall } = await reverse(world, original.id);
    expect([shortfall, await world.vault(alice), await world.vault(bob)], kind).toEqual([
      [],
      ALICE_HAS,
      BOB_HAS,
    ]);
    expect(await logOf(world, { kind })).toEqual([{ ...original, reversedBy: id }]);
    expect(await codeOf(reverse(world, id))).toBe("not_reversible");
  }
  await expectSound(world);
});

test("a reversal recovers what is left and makes up the rest", async () => {
  const { world, alice, bob } = await setUp();
  const { operation } = await sell(world, alice, bob, COW, 100, 3);
  await viaServer(world, withdraw, bob, stack(COW, 2));
  await act(world, buyFromShop, alice, { ...stack(PIG, 15), price: 10, currency: "dust" });

  expect((await reverse(world, operation)).shortfall).toEqual([
    { player: bob, ...stack(COW, 2) },
    { player: alice, ...stack("dust", 50) },
  ]);
  expect(await world.vault(alice)).toEqual({ [COW]: 5, [PIG]: 15, [PACK]: 1, money: 100 });
  expect(await world.vault(bob)).toEqual(BOB_HAS);
  const [withdrawal] = await logOf(world, { kind: "withdrawal" });
  expect(await codeOf(reverse(world, withdrawal.id))).toBe("not_reversible");
  await expectSound(world);
});

test("a reversal recalls goods that were relisted, and funds locked in an order", async () => {
  const { world, alice, bob } = await setUp();
  const { operation } = await sell(world, alice, bob, COW, 100, 3);
  const { dust } = await world.vault(alice);
  await act(world, listItem, bob, { ...stack(COW, 3), price: 999, currency: "dust" });
  await act(world, placeOrder, alice, { ...stack(PIG), price: dust, currency: "dust" });

  expect((await reverse(world, operation)).shortfall).toEqual([]);
  expect([await world.vault(alice), await world.vault(bob)]).toEqual([ALICE_HAS, BOB_HAS]);
  await expectSound(world);
});
