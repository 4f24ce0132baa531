import { expect, test } from "vitest";
import { withdraw } from "@/lib/link/game-commands/custody";
import { list, order, viaServer } from "@/test/economy";
import { cardsOf, createFarm, farm, give } from "@/test/progression";
import { ENGINES, refusal } from "@/test/world";
import { reviewDraft, reviewRestore } from "./review-config";

const review = (world, files, renames = []) =>
  reviewDraft(world.db, { base: 1, files: farm(files), renames });

test.each(ENGINES)("counts who a deleted card concerns, on %s", async (engine) => {
  const world = await createFarm({}, engine);
  await world.join("Alice", { "card:pig": 2, "holo:pig": 1 });
  await list(world, await world.join("Bob", { "card:pig": 1 }), "card:pig", 5);
  await order(world, await world.join("Carol", { dust: 9, "card:cow": 1 }), "card:pig", 1);
  const dave = await world.join("Dave", { "card:pig": 3 });
  await viaServer(world, withdraw, dave, { asset: "card:pig", amount: 3 });

  const { effects } = await review(world, { cards: cardsOf("farm", "cow", "hen") });
  expect(effects).toMatchObject([
    { change: "removed", id: "pig", owners: 2, earners: 3, offers: 2, withdrawn: 3 },
    { change: "removed", id: "ram", owners: 0, earners: 0, offers: 0, withdrawn: 0 },
  ]);
});

test("tells a rename from a deletion, and offers the new ids", async () => {
  const world = await createFarm();
  await world.join("Alice", { "card:pig": 1 });
  const files = { cards: cardsOf("farm", "hog", "cow", "hen", "ram") };
  expect(await review(world, files)).toMatchObject({
    effects: [{ change: "removed", id: "pig", owners: 1 }],
    added: [{ kind: "cards", id: "hog" }],
  });
  expect(await review(world, files, [{ kind: "cards", from: "pig", to: "hog" }])).toMatchObject({
    effects: [{ change: "renamed", id: "pig", to: "hog", owners: 1 }],
    added: [],
  });
});

test("reports a new rarity and a grown collection only where someone has them", async () => {
  const world = await createFarm();
  const cards = {
    ...cardsOf("farm", "cow", "hen", "ram", "goat"),
    pig: { group: "farm", rarity: "EPIC" },
  };
  expect((await review(world, { cards })).effects).toEqual([]);
  await give(world, await world.join("Alice"), "card:pig", "card:cow", "card:hen", "card:ram");
  expect((await review(world, { cards })).effects).toMatchObject([
    { change: "rarity", id: "pig", to: "EPIC", owners: 1 },
    { change: "grown", id: "farm", earners: 1 },
  ]);
});

test("lists the console commands that a draft or a rollback adds", async () => {
  const groups = (...commands) => ({ farm: { name: "Farm", completion: { commands } } });
  const world = await createFarm({ groups: groups("give %player% cake") });
  const next = { groups: groups("tcg givedust %player% 5", "op %player%") };
  expect((await review(world, next)).commands).toEqual(["op %player%"]);
  await world.publish(farm(next));
  expect((await reviewRestore(world.db, { version: 1, base: 2 })).commands).toEqual([
    "give %player% cake",
  ]);
});

test("refuses a draft that has an error", async () => {
  await expect(review(await createFarm(), { cards: cardsOf("frm", "pig") })).rejects.toEqual(
    refusal("invalid_config"),
  );
});
