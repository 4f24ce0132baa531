// @module-tag slow
import { expect, test } from "vitest";
import { operationKinds } from "@/lib/contracts/protocol/operations";
import { operations } from "@/lib/core/ledger/tables";
import { expectSound } from "@/test/economy";
import { createWorld } from "@/test/world";
import { simulate } from "./simulate";

const [STEPS, MOST_STEPS] = [3000, 12_000];
const NEVER_REFUSED = ["acknowledge", "claim", "closeAuctions", "expire"];
const HOLDS_REVERSED = [
  "auction recalled",
  "bid recalled",
  "cash_out out of reach",
  "cash_out recalled",
  "item out of reach",
  "item recalled",
  "listing recalled",
  "order recalled",
];

/** The cases that the simulation must meet, and has not met yet. */
function unmet({ model, tally }) {
  const never = (outcome) => Object.keys(tally).filter((name) => tally[name][outcome] === 0);
  return [
    ...never("ok").map((name) => `${name} succeeds`),
    ...never("refused").flatMap((name) => (NEVER_REFUSED.includes(name) ? [] : `${name} refuses`)),
    ...Object.keys(model.counts).filter((event) => model.counts[event] === 0),
    ...HOLDS_REVERSED.filter((hold) => !model.holdsReversed.has(hold)),
  ];
}

// One seed always plays the same game, but any change to the commands deals another. So the game
// goes on until its rare cases have come up, and does not count on a lucky seed.
test("thousands of mixed commands agree with the model", { timeout: 480_000 }, async () => {
  const world = await createWorld();
  const { model, tally } = await simulate(world, {
    steps: STEPS,
    seed: process.env.SEED,
    goesOn: (game) => game.index <= MOST_STEPS && unmet(game).length > 0,
  });
  await expectSound(world);

  expect(Object.keys(tally)).toHaveLength(38);
  expect(unmet({ model, tally })).toEqual([]);
  expect(NEVER_REFUSED.filter((name) => tally[name].refused > 0)).toEqual([]);
  expect([...model.holdsReversed].sort()).toEqual(HOLDS_REVERSED);

  // The model only checks the operations that it plays, so a new kind of operation must be added to
  // it, or named here. Those of goods are played in lib/modules/goods/custody/rollback.test.ts,
  // and those of SkyBlock in test/sky-season/.
  const played = await world.db.selectDistinct({ kind: operations.kind }).from(operations);
  const unplayed = operationKinds().filter((kind) => !played.some((row) => row.kind === kind));
  expect(unplayed).toEqual([
    "import",
    "reward",
    "goods_doubt",
    "goods_take_back",
    ...["sky_quest", "sky_milestone", "sky_bonus", "sky_starting_coins"],
  ]);
});
