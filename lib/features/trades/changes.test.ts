import { expect, test } from "vitest";
import { TRADE_LOCK_MS } from "@/lib/platform/base/limits";
import {
  act,
  agreeTrade,
  codeOf,
  confirm,
  COW,
  FOX,
  HOLO_COW,
  HOUR,
  list,
  noticesOf,
  PACK,
  PIG,
  stack,
  step,
  viewTrade,
} from "@/test/economy";
import { createWorld } from "@/test/world";
import { finishDueTrades } from "./finish-trades";
import { requestTrade } from "./request-trade";

/** Dan has asked for Bea's fox in exchange for a holo. */
async function setUp(settings) {
  const world = await createWorld({ settings });
  const dan = await world.join("Dan", { [HOLO_COW]: 1, [COW]: 3, [PIG]: 1, [PACK]: 1 });
  const bea = await world.join("Bea", { [FOX]: 3 });
  const request = { partner: bea, give: [stack(HOLO_COW)], ask: [stack(FOX)] };
  const { id } = await act(world, requestTrade, dan, request);
  const give = (...items) => step(world, dan, id, "give", { items });
  const seenByBea = () => viewTrade(world, bea, id);
  const accept = () => step(world, bea, id, "accept");
  const confirmUnlessLocked = async (player) => {
    const { revision } = await seenByBea();
    return codeOf(step(world, player, id, "confirm", { revision, refuseIfLocked: true }));
  };
  return { world, dan, bea, id, give, accept, seenByBea, confirmUnlessLocked };
}

test("a card swapped after a confirmation is marked, told and locked, until it is confirmed", async () => {
  const { world, dan, bea, give, accept, seenByBea, confirmUnlessLocked } = await setUp();
  await accept();
  await confirmUnlessLocked(dan);
  await give(stack(COW));
  expect(await confirmUnlessLocked(dan)).toBe("ok");
  expect((await noticesOf(world, bea))[1]).toMatchObject({ kind: "trade_changed" });

  world.advance(TRADE_LOCK_MS - 1);
  expect(await confirmUnlessLocked(bea)).toBe("trade_locked");
  expect((await seenByBea()).theirs.changes).toEqual([
    { asset: COW, before: 0 },
    { asset: HOLO_COW, before: 1 },
  ]);
  world.advance(1);
  expect(await confirmUnlessLocked(bea)).toBe("ok");
  expect((await seenByBea()).theirs.changes).toEqual([]);
});

test("taking a confirmation back first does not keep a change out of the inbox", async () => {
  const { world, dan, bea, id, give, accept } = await setUp();
  await accept();
  await confirm(world, dan, id);
  await step(world, dan, id, "unconfirm");
  await give(stack(COW));
  await confirm(world, dan, id);
  const kinds = (await noticesOf(world, bea)).map(({ kind }) => kind);
  expect(kinds).toEqual(["trade_changed", "trade_confirmed", "trade_requested"]);
});

test("filling a column is no change, but a removal stays marked whatever follows", async () => {
  const { bea, give, accept, seenByBea, confirmUnlessLocked } = await setUp();
  const changes = async () => (await seenByBea()).theirs.changes;
  await accept();
  await give(stack(HOLO_COW), stack(COW));
  expect(await changes()).toEqual([]);
  await give(stack(COW));
  await give(stack(COW), stack(PIG));
  await give(stack(COW));
  expect(await changes()).toContainEqual({ asset: HOLO_COW, before: 1 });
  await give(stack(HOLO_COW), stack(COW), stack(PIG));
  expect(await changes()).toEqual([]);
  expect(await confirmUnlessLocked(bea)).toBe("ok");
});

test("asking for more just before the request is accepted is marked and locked", async () => {
  const { world, dan, bea, id, accept, seenByBea, confirmUnlessLocked } = await setUp();
  await step(world, dan, id, "ask", { items: [stack(FOX, 3)] });
  await accept();
  expect((await seenByBea()).mine.changes).toEqual([{ asset: FOX, before: 1 }]);
  expect(await confirmUnlessLocked(bea)).toBe("trade_locked");
  // A clock that is set back does not keep the trade locked.
  world.advance(-HOUR);
  expect(await confirmUnlessLocked(bea)).toBe("ok");
});

test("a client that knows of no lock confirms at once, and the swap waits for the lock", async () => {
  const { world, dan, bea, id, give, accept } = await setUp("trade: { countdown_seconds: 0 }\n");
  await accept();
  await give(stack(COW));
  await confirm(world, bea, id);
  await confirm(world, dan, id);
  expect(await world.vault(bea)).toEqual({ [FOX]: 3 });
  world.advance(TRADE_LOCK_MS);
  await finishDueTrades(world);
  expect(await world.vault(bea)).toEqual({ [FOX]: 2, [COW]: 1 });
});

test("what is short or no longer tradable blocks both confirmations, and can be taken out", async () => {
  const { world, dan, bea, id, give, accept } = await setUp();
  await accept();
  await give(stack(COW, 3), stack(PIG), stack(PACK));
  await list(world, dan, COW, 10, 2);
  await world.publish({}, "trade: { allow_packs: false }\n");
  for (const player of [dan, bea])
    expect(await codeOf(confirm(world, player, id))).toBe("trade_short");

  await give(stack(COW, 3), stack(PACK));
  await give(stack(COW, 2), stack(PACK), stack(HOLO_COW));
  expect(await codeOf(give(stack(COW, 3)))).toBe("insufficient_balance");
  await give(stack(COW));
  expect(await codeOf(confirm(world, bea, id))).toBe("ok");
});

test("both players are told of a swap that failed", async () => {
  const world = await createWorld();
  const [dan, bea] = [await world.join("Dan", { [COW]: 1 }), await world.join("Bea")];
  const trade = await agreeTrade(world, dan, bea, [stack(COW)]);
  await list(world, dan, COW, 10);
  world.advance(3000);
  await finishDueTrades(world);
  for (const player of [dan, bea])
    expect((await noticesOf(world, player))[0]).toMatchObject({ kind: "trade_failed", trade });
});
