import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { openPacks } from "@/lib/features/packs/open-packs";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { salvageOf } from "@/lib/features/recycling/rules";
import { yieldOf } from "@/lib/features/recycling/yield";
import { catalogOf, SMALL_TEXTS } from "@/test/configs";
import { act, codeOf, COW, FOX, HOLO_COW, LANTERN, PACK, SECRET, stack } from "@/test/economy";
import { createWorld } from "@/test/world";
import { buyFromShop } from "./buy-from-shop";
import { shopShelves } from "./rules";

const HALLOWEEN = "booster:booster_halloween";
const JULY = "2026-07-15T12:00:00Z";
const MONEY_PRICES = "shop: { money: { card_price: { COMMON: 0.29 } } }\n";
const DISCOVERED_ONLY = "shop: { allow_undiscovered: false }\n";

function pricesOf(asset, { config = "", found = false, at = JULY }) {
  const holdings = new Map(found ? [[asset, 0]] : []);
  const shelves = shopShelves(catalogOf({ ...SMALL_TEXTS, config }), holdings, new Date(at));
  return shelves.find((article) => article.asset === asset)?.prices;
}

test.each([
  [COW, {}, { dust: 10 }],
  [FOX, {}, { dust: 40 }],
  [PACK, {}, { dust: 30 }],
  ["pack:end_pack", {}, { dust: 60 }],
  ["booster:booster_5", {}, { dust: 250 }],
  [HOLO_COW, { found: true }, undefined],
  [SECRET, {}, undefined],
  [SECRET, { found: true }, { dust: 800 }],
  [LANTERN, { found: true, at: "2026-10-31T12:00:00Z" }, undefined],
  [COW, { config: DISCOVERED_ONLY }, undefined],
  [COW, { config: DISCOVERED_ONLY, found: true }, { dust: 10 }],
  [COW, { config: MONEY_PRICES }, { dust: 10, money: 29 }],
  [COW, { config: `${MONEY_PRICES}money: { enabled: false }\n` }, { dust: 10 }],
  [HALLOWEEN, { at: "2026-10-14T21:59:59Z" }, undefined],
  [HALLOWEEN, { at: "2026-10-14T22:00:00Z" }, { dust: 120 }],
  [HALLOWEEN, { at: "2026-11-05T22:59:59Z" }, { dust: 120 }],
  [HALLOWEEN, { at: "2026-11-05T23:00:00Z" }, undefined],
])("%s with %j costs %j", (asset, situation, prices) => {
  expect(pricesOf(asset, situation)).toEqual(prices);
});

const shop = (world, player, asset, price, amount = 1, currency = "dust") =>
  codeOf(act(world, buyFromShop, player, { asset, amount, price, currency }));

test("a purchase is at the price seen, in a currency that the shop takes", async () => {
  const world = await createWorld({ settings: MONEY_PRICES });
  const alice = await world.join("Alice", { dust: 30, money: 100 });
  expect(await shop(world, alice, COW, 9)).toBe("price_changed");
  expect(await shop(world, alice, FOX, 40, 1, "money")).toBe("not_for_sale");
  expect(await shop(world, alice, COW, 10, 4)).toBe("insufficient_balance");
  expect(await shop(world, alice, COW, 10, 3)).toBe("ok");
  expect(await shop(world, alice, COW, 29, 2, "money")).toBe("ok");
  expect(await world.vault(alice)).toEqual({ [COW]: 5, money: 42 });
});

test("there is no way to an event card in July", async () => {
  const milestones = "milestones: { 25: { commands: ['tcg givepack %player% %pack% 1'] } }\n";
  const world = await createWorld({ files: { config: milestones } });
  const packs = [PACK, "pack:end_pack", "booster:booster_5"];
  const gifts = Object.fromEntries(packs.map((pack) => [pack, 50]));
  const alice = await world.join("Alice", { ...gifts, dust: 1000 });
  for (const [asset, price] of [
    [LANTERN, 40],
    [HALLOWEEN, 120],
    ["pack:halloween_pack", 30],
  ]) {
    expect(await shop(world, alice, asset, price)).toBe("not_for_sale");
  }
  for (const asset of packs) await act(world, openPacks, alice, { asset, count: 50 });
  expect(Object.keys(await world.vault(alice)).join()).not.toContain("halloween");

  const bob = await world.join("Bob", { "holo:halloween_lantern": 2 });
  await act(world, recycleCards, bob, { cards: [stack("holo:halloween_lantern", 2)] });
  expect(await world.vault(bob)).toEqual({ dust: 100 });
});

test("a booster is not sold with other contents than the buyer saw", async () => {
  const booster = (cards) => ({ boosters: `gold: { name: Gold, cards: ${cards}, price: 250 }\n` });
  const world = await createWorld({ files: booster(5) });
  const alice = await world.join("Alice", { dust: 250 });
  const asset = "booster:gold";
  const look = async () =>
    shopShelves(await liveCatalog(world.db), new Map(), world.now(), [asset])[0];
  const buy = ({ contents }) =>
    codeOf(
      act(world, buyFromShop, alice, { ...stack(asset), price: 250, currency: "dust", contents }),
    );
  const seen = await look();
  await world.publish(booster(1));
  expect(await buy(seen)).toBe("terms_changed");
  expect(await buy(await look())).toBe("ok");
});

test("the fingerprint of a pack's contents does not betray a secret card", () => {
  const contentsWith = (cards) =>
    shopShelves(catalogOf({ ...SMALL_TEXTS, cards }), new Map(), new Date(JULY), [PACK])[0]
      .contents;
  const usual = contentsWith(SMALL_TEXTS.cards);
  expect(contentsWith(SMALL_TEXTS.cards.replace("nature_mooshroom", "nature_other"))).toBe(usual);
  expect(contentsWith(SMALL_TEXTS.cards.replace("secret: true", "secret: false"))).not.toBe(usual);
});

test("cards are not recycled for less than the player saw", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { [FOX]: 3 });
  const { dust, averagePacks } = yieldOf([
    { ...salvageOf(await liveCatalog(world.db), FOX), amount: 3 },
  ]);
  const recycle = (seen) =>
    codeOf(act(world, recycleCards, alice, { cards: [stack(FOX, 3)], ...seen }));
  expect(await recycle({ minDust: dust + 1 })).toBe("terms_changed");
  expect(await recycle({ minPacks: averagePacks + 0.01 })).toBe("terms_changed");
  expect(await recycle({ minDust: dust, minPacks: averagePacks })).toBe("ok");
});
