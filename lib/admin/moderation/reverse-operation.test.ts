import { expect, test } from "vitest";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { deliveriesOf } from "@/lib/core/deliveries/queries";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { withdraw } from "@/lib/link/game-commands/custody";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { cancelDelivery, sendToGame } from "@/lib/link/game-commands/send-to-game";
import {
  act,
  asOperator,
  codeOf,
  COW,
  expectSound,
  freeze,
  list,
  reverse,
  sell,
  stack,
  viaServer,
} from "@/test/economy";
import { createWorld, describeOnPostgres, ENGINES, liveHubOf } from "@/test/world";
import { findOperation } from "./log";
import { previewReversal, reverseOperation } from "./reverse-operation";

async function setUp(engine?) {
  const settings = "money: { economy: { plugin: ESSENTIALSX } }\n";
  const world = await createWorld({ engine, settings });
  const alice = await world.join("Alice", { [COW]: 4, money: 5000 });
  const bob = await world.join("Bob", { dust: 100 });
  const site = { ...world, live: await liveHubOf(world.db) };
  const request = { players: [bob], kinds: ["item", "cash_out"] };
  return {
    world,
    alice,
    bob,
    claim: async () => (await claimDeliveries(site, world.server, request)).deliveries,
    preview: async (id) => previewReversal(world.db, await findOperation(world.db, id)),
  };
}

test.each(ENGINES)("a card that waits for the game is recalled, on %s", async (engine) => {
  const { world, alice, bob, claim, preview } = await setUp(engine);
  const { operation } = await sell(world, alice, bob, COW, 100);
  const [id] = (await act(world, sendToGame, bob, stack(COW))).deliveries;

  expect(await preview(operation)).toMatchObject({
    recalls: [{ kind: "delivery", id, player: bob, ...stack(COW) }],
    shortfall: [],
  });
  expect((await reverse(world, operation)).shortfall).toEqual([]);
  expect(await codeOf(act(world, cancelDelivery, bob, { id }))).toBe("delivery_closed");
  expect(await claim()).toEqual([]);
  expect(await world.vault(alice)).toEqual({ [COW]: 4, money: 5000 });
  expect(await world.vault(bob)).toEqual({ dust: 100 });
  expect((await deliveriesOf(world.db, bob)).rows).toMatchObject([
    { state: "cancelled", reason: "recalled" },
  ]);
  await expectSound(world);
});

test("a cash-out that waits is recalled, from a frozen player too, and a top-up is left", async () => {
  const { world, alice, bob } = await setUp();
  const transfer = await act(world, transferMoney, alice, { to: bob, amount: 3000 });
  await act(world, moveMoney, bob, { kind: "top_up", amount: 500 });
  await act(world, moveMoney, bob, { kind: "cash_out", amount: 2500 });
  await freeze(world, bob);

  expect((await reverse(world, transfer.id)).shortfall).toEqual([]);
  expect(await world.vault(alice)).toEqual({ [COW]: 4, money: 5000 });
  expect(await world.vault(bob)).toEqual({ dust: 100 });
  expect((await deliveriesOf(world.db, bob)).rows).toMatchObject([
    { kind: "cash_out", state: "cancelled" },
    { kind: "top_up", state: "pending" },
  ]);
  await expectSound(world);
});

test("escrow is left alone when the vault can pay", async () => {
  const { world, alice, bob, claim } = await setUp();
  const { operation } = await sell(world, alice, bob, COW, 10);
  await sell(world, alice, bob, COW, 10);
  await act(world, sendToGame, bob, stack(COW));

  await reverse(world, operation);
  expect(await claim()).toMatchObject([{ kind: "item" }]);
});

test.each(["claimed", "uncertain"])("what is %s is shown as not recoverable", async (state) => {
  const { world, alice, bob, claim, preview } = await setUp();
  const { operation } = await sell(world, alice, bob, COW, 100, 4);
  await act(world, sendToGame, bob, stack(COW));
  const [taken] = await claim();
  if (state === "uncertain") {
    const outcomes = [{ claim: taken.claim, result: state }];
    await acknowledgeDeliveries(world, world.server, { outcomes });
  }
  await viaServer(world, withdraw, bob, stack(COW));
  await act(world, sendToGame, bob, stack(COW));
  await list(world, bob, COW, 5);

  const shortfall = [{ player: bob, ...stack(COW, 2) }];
  expect(await preview(operation)).toMatchObject({
    recalls: [{ kind: "delivery" }, { kind: "listing" }],
    claimed: [{ player: bob, ...stack(COW) }],
    shortfall,
  });
  expect((await reverse(world, operation)).shortfall).toEqual(shortfall);
  expect(await world.vault(bob)).toEqual({ dust: 100 });
  await expectSound(world);
});

test("a reversal that would create more than was accepted changes nothing", async () => {
  const { world, alice, bob, claim, preview } = await setUp();
  const { operation } = await sell(world, alice, bob, COW, 100);
  await act(world, sendToGame, bob, stack(COW));
  const confirm = ({ shortfall: acceptedShortfall }) =>
    codeOf(reverseOperation(world, asOperator(), { operation, reason: "Scam", acceptedShortfall }));

  const stale = await preview(operation);
  await claim();
  expect(await confirm(stale)).toBe("shortfall_changed");
  expect(await world.vault(bob)).toEqual({});
  expect(await confirm(await preview(operation))).toBe("ok");
  expect(await confirm(stale)).toBe("already_reversed");
});

describeOnPostgres("races", () => {
  test("a delivery is either claimed and reported as missing, or recalled and never given", async () => {
    const { world, alice, bob, claim } = await setUp();
    for (let round = 0; round < 8; round++) {
      const { operation } = await sell(world, alice, bob, COW, 20);
      await act(world, sendToGame, bob, stack(COW));
      const late = new Promise((resolve) => setTimeout(resolve, round * 3)).then(claim);
      const [{ shortfall }, claimed] = await Promise.all([reverse(world, operation), late]);
      expect(shortfall).toHaveLength(claimed.length);
      const outcomes = claimed.map(({ claim }) => ({ claim, result: "done" }));
      await acknowledgeDeliveries(world, world.server, { outcomes });
    }
    await expectSound(world);
  });
});
