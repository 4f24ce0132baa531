// @module-tag slow
import { expect, test } from "vitest";
import { operationKinds } from "@/lib/contracts/protocol/operations";
import { operations } from "@/lib/core/ledger/tables";
import { expectSound } from "@/test/economy";
import { createWorld } from "@/test/world";
import { simulate } from "./simulate";

test("thousands of mixed commands agree with the model", { timeout: 240_000 }, async () => {
  const world = await createWorld();
  const { model, tally } = await simulate(world, { steps: 3000 });
  await expectSound(world);

  const never = (outcome) => Object.keys(tally).filter((name) => tally[name][outcome] === 0);
  expect(Object.keys(tally)).toHaveLength(36);
  expect(never("ok")).toEqual([]);
  expect(never("refused").sort()).toEqual(["acknowledge", "claim", "closeAuctions", "expire"]);
  expect(Object.keys(model.counts).filter((event) => model.counts[event] === 0)).toEqual([]);

  // The model only checks the operations that it plays, so a new kind of operation must be added to
  // it.
  const played = await world.db.selectDistinct({ kind: operations.kind }).from(operations);
  const unplayed = operationKinds().filter((kind) => !played.some((row) => row.kind === kind));
  expect(unplayed).toEqual(["import", "reward"]);
  expect([...model.holdsReversed].sort()).toEqual([
    "auction recalled",
    "bid recalled",
    "cash_out out of reach",
    "cash_out recalled",
    "item out of reach",
    "item recalled",
    "listing recalled",
    "order recalled",
  ]);
});
