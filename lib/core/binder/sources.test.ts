import { expect, test } from "vitest";
import { catalogOf } from "@/test/configs";
import { indexOfPocket, pocketsOf } from "./pockets";
import { lookalikesOf, sourcesOfAny, sourcesOfCard } from "./sources";

const FILES = {
  groups: "farm: {}\nfair: { event: true }",
  cards: `
pig: { group: farm, number: 1 }
unicorn: { group: farm, number: 2, rarity: LEGENDARY }
yeti: { group: farm, number: 3, rarity: LEGENDARY, secret: true }
clown: { group: fair, number: 1 }`,
  boosters: `
royal: { collections: [fair], extra_cards: [unicorn] }
cryptic: { collections: [fair], extra_cards: [yeti] }`,
};

function binderWith(gui, layout = "grid") {
  const catalog = catalogOf({ ...FILES, config: `gui: { collection: { ${gui} } }` });
  const group = catalog.groups.get("farm");
  const look = { owner: new Map(), viewer: new Map(), holo: false };
  const pockets = pocketsOf(catalog, group, look, layout);
  const hints = pockets.map((pocket) =>
    sourcesOfAny(catalog, lookalikesOf(group, pocket)).map(({ asset }) => asset),
  );
  return { catalog, pockets, hints };
}

const [PACK, ROYAL] = ["pack:farm_pack", "booster:royal"];

test("pockets that look alike get the same hint, which no secret card adds to", () => {
  expect(binderWith("").hints).toEqual([
    [PACK, ROYAL],
    [PACK, ROYAL],
  ]);
});

test.each([
  ["unknown_show_rarity: true", "grid"],
  ["", "binder"],
])("with {%s} in %s, the hint follows the rarity that is shown", (gui, layout) => {
  expect(binderWith(gui, layout).hints).toEqual([[PACK], [PACK, ROYAL]]);
});

test.each([
  ["HIDDEN", [1, -1, -1, -1, -1]],
  ["INFO", [1, 1, -1, -1, -1]],
])("with %s, an address finds only what the page shows", (mode, found) => {
  const { pockets } = binderWith(`undiscovered_display: ${mode}`);
  const keys = ["no.2", "unicorn", "no.3", "yeti", undefined];
  expect(keys.map((key) => indexOfPocket(pockets, key))).toEqual(found);
});

test("an event's card comes only from the boosters that name it", () => {
  const { catalog } = binderWith("");
  const sources = sourcesOfCard(catalog, catalog.cards.get("clown"), false);
  expect(sources.map(({ openable }) => openable.asset).sort()).toEqual(["booster:cryptic", ROYAL]);
});
