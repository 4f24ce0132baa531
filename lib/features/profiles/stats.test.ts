import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { holdingsOf } from "@/lib/core/binder/queries";
import { binderValue } from "@/lib/features/market/binder-value";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { catalogOf } from "@/test/configs";
import { act, reverse, sell, stack } from "@/test/economy";
import { cardsOf, createFarm, farm, figuresOf, give, open, REWARDS } from "@/test/progression";
import { ENGINES } from "@/test/world";
import { luckOf as luckTable } from "./luck";
import { discoveriesOverTime, packsByPromise } from "./stats";

const VISITOR = new Map();
const FILES = {
  config: { milestones: {} },
  groups: { farm: {}, sea: {} },
  cards: {
    ...cardsOf("farm", "pig"),
    fox: { group: "farm", rarity: "RARE" },
    owl: { group: "farm", rarity: "RARE" },
    ...cardsOf("sea", "cod"),
    ghost: { group: "sea", rarity: "LEGENDARY", secret: true },
  },
};
const luckOf = async (world, player) =>
  Object.fromEntries(
    (await figuresOf(world, player, VISITOR)).luck.map(({ of, ...row }) => [of, row]),
  );

test("the best card is the rarest, holo first, and a secret one only for who knows it", async () => {
  const world = await createFarm(FILES);
  const alice = await world.join("Alice");
  const best = async (viewer) => (await figuresOf(world, alice, viewer)).bestCard;
  expect(await best()).toBeNull();
  for (const asset of ["holo:pig", "card:fox", "holo:owl", "card:ghost"]) {
    await give(world, alice, asset);
    expect(await best()).toBe(asset);
  }
  expect(await best(VISITOR)).toBe("holo:owl");
  expect(await best(new Map([["card:ghost", 0]]))).toBe("card:ghost");
});

test("the favourite collection is the most opened, and luck keeps the odds of its day", async () => {
  const world = await createFarm({ ...FILES, config: { holo: { ...REWARDS.holo, chance: 10 } } });
  const alice = await world.join("Alice");
  expect((await figuresOf(world, alice)).favouriteCollection).toBeNull();
  const { cards } = await open(world, alice, "pack:farm_pack", 9);
  await world.publish(
    farm({ ...FILES, cards: { ...FILES.cards, pig: { group: "farm", rarity: "EPIC" } } }),
  );

  const pigs = cards.filter(({ id }) => id === "pig").length;
  expect(await luckOf(world, alice)).toMatchObject({
    COMMON: { pulled: pigs, expected: expect.closeTo(7) },
    RARE: { pulled: 9 - pigs, expected: expect.closeTo(2) },
    EPIC: { pulled: 0, expected: 0 },
    holo: { pulled: cards.filter(({ holo }) => holo).length, expected: expect.closeTo(0.9) },
  });
  expect((await figuresOf(world, alice)).favouriteCollection).toBe("farm");
  await open(world, alice, "pack:sea_pack", 10);
  expect((await figuresOf(world, alice)).favouriteCollection).toBe("sea");
});

test("no figure gives a secret card away", async () => {
  const world = await createFarm({
    ...FILES,
    config: { holo: { chance: 100 } },
    boosters: {
      crypt: { cards: 2, collections: ["sea"], rarities: { COMMON: 50, LEGENDARY: 50 } },
    },
  });
  const alice = await world.join("Alice", { dust: 10 });
  const bob = await world.join("Bob", { "card:ghost": 1 });
  await open(world, alice, "booster:crypt", 10);
  await sell(world, bob, alice, "card:ghost", 10);
  await act(world, recycleCards, alice, { cards: [stack("holo:ghost")] });

  // With the secret card hidden, every card in this booster counts as a common cod.
  const cods = { pulled: 20, expected: 20 };
  expect(await luckOf(world, alice)).toMatchObject({
    COMMON: cods,
    holo: cods,
    LEGENDARY: { pulled: 0, expected: 0 },
  });
  expect(await figuresOf(world, alice, VISITOR)).toMatchObject({
    cards: 1,
    holos: 1,
    legendaries: 0,
    bought: 0,
    recycled: 0,
  });
});

test("guaranteed legendaries all count as pulled, secret or not", async () => {
  const world = await createFarm({
    ...FILES,
    cards: { ...FILES.cards, whale: { group: "sea", rarity: "LEGENDARY" } },
    boosters: { deep: { cards: 1, collections: ["sea"], guaranteed_rarity: "LEGENDARY" } },
  });
  const alice = await world.join("Alice");
  const { cards } = await open(world, alice, "booster:deep", 20);
  expect(new Set(cards.map(({ id }) => id))).toEqual(new Set(["whale", "ghost"]));
  expect((await luckOf(world, alice)).LEGENDARY).toEqual({ pulled: 20, expected: 20 });
});

test("a rarity that was pulled only as a secret card is not shown as pulled", () => {
  const counters = { "pulled:COMMON": 9, "pulled:LEGENDARY": 1, "pulled:holo": 1 };
  const owner = new Map(["card:cod", "card:ghost", "holo:ghost"].map((asset) => [asset, 1]));
  const pulled = (viewer) =>
    luckTable(catalogOf(farm(FILES)), (name) => counters[name] ?? 0, owner, viewer).map(
      (row) => row.pulled,
    );
  expect(pulled(VISITOR)).toEqual([10, 0, 0, 0, 0]);
  expect(pulled(owner)).toEqual([9, 0, 0, 1, 1]);
});

test("a collection of secret cards alone is a favourite only for those who know one", async () => {
  const world = await createFarm({
    ...FILES,
    cards: { ...cardsOf("farm", "pig"), ghost: { group: "sea", secret: true } },
  });
  const alice = await world.join("Alice");
  await open(world, alice, "pack:sea_pack");
  expect((await figuresOf(world, alice)).favouriteCollection).toBe("sea");
  expect((await figuresOf(world, alice, VISITOR)).favouriteCollection).toBeNull();
});

test("a binder is worth its copies at the going price, and a reversal lowers no counter", async () => {
  const world = await createFarm(FILES);
  const alice = await world.join("Alice", { dust: 2000, "card:ghost": 1, "card:fox": 2 });
  const bob = await world.join("Bob", { "card:pig": 3 });
  async function worth(viewer) {
    const own = await holdingsOf(world.db, alice);
    return binderValue(world.db, await liveCatalog(world.db), world.now(), own, viewer ?? own);
  }
  expect([await worth(VISITOR), await worth()]).toEqual([2 * 40, 2 * 40 + 800]);

  for (const price of [20, 25]) await sell(world, bob, alice, "card:pig", price);
  const absurd = await sell(world, bob, alice, "card:pig", 1000);
  expect(await worth(VISITOR)).toBe(2 * 40 + 3 * 25);
  await reverse(world, absurd.operation);
  expect((await figuresOf(world, alice)).bought).toBe(3);
  expect((await figuresOf(world, bob)).bought).toBe(0);
});

test.each(ENGINES)("discoveries are charted by local day (%s)", async (engine) => {
  const world = await createFarm(FILES, engine);
  for (const [timezone, midnight] of [
    ["Europe/Paris", "2026-10-25T23:00:00Z"],
    ["America/Montreal", "2026-11-02T05:00:00Z"],
    ["America/St_Johns", "2027-03-15T02:30:00Z"],
  ]) {
    const catalog = catalogOf(farm({ ...FILES, config: { timezone } }));
    world.setClock("2026-01-01T12:00:00Z");
    const player = await world.join("Alice", { "card:cod": 1 });
    world.setClock(midnight);
    await give(world, player, "card:fox", "card:ghost");
    world.advance(-1);
    await give(world, player, "holo:pig");

    const days = await discoveriesOverTime(world.db, catalog, new Date(midnight), player);
    expect(
      days.map(({ total }) => total),
      timezone,
    ).toEqual([...Array(28).fill(1), 2, 3]);
    expect(days.at(-1).day).toBe(
      timezone === "Europe/Paris" ? "2026-10-26" : midnight.slice(0, 10),
    );
  }
});

test.each([
  [[], { farm: 1, sea: 1 }],
  [["pig", "fox"], { sea: 1, farm: 10 / 90 }],
  [["cod", "pig"], { farm: 20 / 90 }],
])("with %j found, packs are ranked by their chance of a new card", (found, chances) => {
  const holdings = new Map(found.map((id) => [`card:${id}`, 0]));
  expect(packsByPromise(catalogOf(farm(FILES)), holdings)).toEqual(
    Object.entries(chances).map(([id, chance]) => ({
      asset: `pack:${id}_pack`,
      chance: expect.closeTo(chance, 6),
    })),
  );
});
