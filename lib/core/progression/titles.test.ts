import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { act, codeOf } from "@/test/economy";
import { cardsOf, createFarm, farm, figuresOf, give } from "@/test/progression";
import { titlesOf, wearTitle } from "./titles";

const titles = {
  apprentice: { name: "Apprentice", collection: "farm", percent: 50 },
  farmer: { name: "Farmer", collection: "farm" },
  master: { name: "Master" },
  shiny: { name: "Shiny", collection: "sea", holo: true },
  radiant: { name: "Radiant", holo: true },
};
const FILES = {
  config: { titles },
  groups: { farm: {}, sea: {} },
  cards: { ...cardsOf("farm", "pig", "cow"), ...cardsOf("sea", "cod") },
};

async function unlocked(world, player) {
  const all = await titlesOf(world.db, await liveCatalog(world.db), player);
  return all.filter((title) => title.unlocked).map(({ id }) => id);
}

test("titles unlock with progress, and stay when cards are added", async () => {
  const world = await createFarm(FILES);
  const alice = await world.join("Alice");
  for (const [gains, count] of [
    [[], 0],
    [["card:pig"], 1],
    [["card:cow"], 2],
    [["card:cod"], 3],
    [["holo:cod", "holo:pig"], 4],
    [["holo:cow"], 5],
  ]) {
    await give(world, alice, ...gains);
    expect(await unlocked(world, alice)).toEqual(Object.keys(titles).slice(0, count));
  }
  const cards = { ...FILES.cards, ...cardsOf("farm", "a", "b", "c"), ...cardsOf("sea", "eel") };
  await world.publish(farm({ ...FILES, cards }));
  expect(await unlocked(world, alice)).toEqual(Object.keys(titles));
});

test("a player wears one unlocked title or none, and only chooses their own", async () => {
  const world = await createFarm(FILES);
  const [alice, bob] = [await world.join("Alice", { "card:pig": 1 }), await world.join("Bob")];
  const wear = (title) => codeOf(act(world, wearTitle, alice, { title }));
  const worn = async () => (await figuresOf(world, alice)).title;

  expect(await wear("apprentice")).toBe("ok");
  for (const title of ["farmer", "unknown", "constructor"]) {
    expect(await wear(title)).toBe("title_locked");
  }
  expect(await codeOf(wearTitle(world, world.asPlayer(bob), alice, { title: null }))).toBe(
    "forbidden",
  );
  expect(await worn()).toBe("apprentice");
  await wear(null);
  expect(await worn()).toBeNull();

  await wear("apprentice");
  await world.publish(farm({ ...FILES, config: {} }));
  expect(await worn()).toBeNull();
});
