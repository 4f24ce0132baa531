import { describe, expect, test } from "vitest";
import { catalogOf, SMALL_TEXTS } from "@/test/configs";
import { batchAround, CARDS_PER_PAGE, LAYOUTS, pagesNear, pageStart } from "./layouts";
import { filterPockets, nameableMobs, namesNear, pocketsMatching, pocketsOf } from "./pockets";
import { bestCopy, binderProgress, progressOf, visibleGroups } from "./rules";

const SECRET = { "card:nature_mooshroom": 1 };
const SECRET_HOLO = { ...SECRET, "holo:nature_mooshroom": 1 };
const small = catalogOf(SMALL_TEXTS);
const nature = small.groups.get("nature");

const holdings = (amounts) => new Map(Object.entries(amounts));

function pockets({ gui = "", layout = "grid", owner = {}, viewer = owner, holo = false } = {}) {
  const catalog = catalogOf({ ...SMALL_TEXTS, config: `gui: { collection: { ${gui} } }` });
  const look = { owner: holdings(owner), viewer: holdings(viewer), holo };
  return pocketsOf(catalog, catalog.groups.get("nature"), look, layout);
}

const numbers = (found) => found.map((pocket) => pocket.number);

describe("an undiscovered card", () => {
  const NO_BACKS = 'big_card_back_by_rarity: ""';
  const SHOWS = {
    nothing: { card: null, rarity: null },
    rarity: { card: null, rarity: "RARE" },
    everything: { card: expect.objectContaining({ name: "Renard" }), rarity: "RARE" },
  };

  test.each([
    ["grid", "", "nothing"],
    ["grid", "unknown_show_rarity: true", "rarity"],
    ["grid", "undiscovered_display: info", "everything"],
    ["binder", "", "rarity"],
    ["double", "", "rarity"],
    ["binder", NO_BACKS, "nothing"],
    ["binder", `binder: { ${NO_BACKS} }`, "nothing"],
    ["binder", "binder: { big_card_back_by_rarity: {} }", "nothing"],
    ["binder", "binder: { big_card_back_by_rarity: { RARE: tcg:blue } }", "rarity"],
    ["double", `binder: { ${NO_BACKS} }`, "rarity"],
    ["binder", `${NO_BACKS}, unknown_show_rarity: true`, "rarity"],
    [
      "double",
      `${NO_BACKS}, unknown_show_rarity: true, double: { unknown_show_rarity: false }`,
      "nothing",
    ],
    ["double", "undiscovered_display: INFO", "everything"],
    ["double", "undiscovered_display: INFO, double: { undiscovered_display: HIDDEN }", "rarity"],
    ["binder", "binder: { undiscovered_display: INFO }", "everything"],
    ["grid", "binder: { undiscovered_display: INFO }", "nothing"],
  ])("in %s with {%s} shows %s", (layout, gui, shown) => {
    expect(pockets({ layout, gui })[2]).toEqual({ number: 3, owned: null, ...SHOWS[shown] });
  });

  test("does not give its name away through the list of mobs", () => {
    const withWolf = { ...nature, droppedBy: new Set([...nature.droppedBy, "wolf"]) };
    expect(nameableMobs(withWolf, pockets({ owner: { "card:nature_pig": 1 } }))).toEqual([
      "pig",
      "wolf",
    ]);
    expect(nameableMobs(nature, pockets({ gui: "undiscovered_display: INFO" }))).toEqual([
      "pig",
      "cow",
      "fox",
      "panda",
    ]);
  });
});

test("a card given away stays in the binder and in the progress, at x0", () => {
  const owner = { "card:nature_pig": 0 };
  expect(pockets({ owner })[0]).toMatchObject({ card: { name: "Cochon" }, owned: 0 });
  expect(progressOf(nature, holdings(owner), false)).toEqual({ found: 1, total: 4 });
});

test("the holo binder has its own cards, counters and progress", () => {
  const owner = { "card:nature_pig": 5, "card:nature_cow": 0, "holo:nature_cow": 2 };
  const [pig, cow, fox] = pockets({ owner, holo: true });
  expect(pig).toMatchObject({ card: { name: "Cochon" }, rarity: "COMMON", owned: null });
  expect(fox).toEqual({ number: 3, card: null, rarity: null, owned: null });
  expect(cow).toMatchObject({ card: { name: "Vache" }, owned: 2 });
  expect(progressOf(nature, holdings(owner), true)).toEqual({ found: 1, total: 4 });
  expect(progressOf(nature, holdings(owner), false)).toEqual({ found: 2, total: 4 });
});

test("a classic pocket shows the holo only while its owner has one", () => {
  const shown = (holos) => {
    const owner = { "card:nature_pig": 0, "holo:nature_pig": holos };
    const [pig] = pockets({ owner });
    return [pig.holos, bestCopy(pig.card, { owner: holdings(owner), holo: false })];
  };
  expect(shown(2)).toEqual([2, "holo:nature_pig"]);
  expect(shown(0)).toEqual([undefined, "card:nature_pig"]);
});

describe("a secret card", () => {
  test.each([
    ["nobody has it", {}, false],
    ["nobody has it, in INFO", { gui: "undiscovered_display: INFO" }, false],
    ["its owner looks", { owner: SECRET }, true],
    ["its owner gave it away", { owner: { "card:nature_mooshroom": 0 } }, true],
    ["a viewer without it looks", { owner: SECRET, viewer: {} }, false],
    ["only the viewer has it", { owner: {}, viewer: SECRET }, false],
    ["the holo binder lacks it", { owner: SECRET, holo: true }, false],
    [
      "a viewer without it looks at the holo",
      { owner: SECRET_HOLO, viewer: {}, holo: true },
      false,
    ],
    [
      "a viewer with it looks at the holo",
      { owner: SECRET_HOLO, viewer: SECRET, holo: true },
      true,
    ],
  ])("when %s", (_, look, isShown) => {
    expect(numbers(pockets(look))).toEqual(isShown ? [1, 2, 3, 4, 5] : [1, 2, 3, 4]);
  });

  test("counts in no total, nor do event cards in the whole binder's", () => {
    const owner = holdings({ ...SECRET, "card:halloween_lantern": 1, "card:end_shulker": 1 });
    expect(progressOf(nature, owner, false)).toEqual({ found: 0, total: 4 });
    expect(binderProgress(small, owner, false)).toEqual({ found: 1, total: 7 });
  });

  test("hides a collection that has nothing else", () => {
    const catalog = catalogOf({ groups: "lair: {}", cards: "x: { group: lair, secret: true }" });
    const owner = holdings({ "card:x": 1 });
    expect(visibleGroups(catalog, { owner, viewer: new Map(), holo: false })).toEqual([]);
    expect(visibleGroups(catalog, { owner, viewer: owner, holo: false })).toHaveLength(1);
  });
});

describe("filters", () => {
  const owner = { "card:nature_pig": 2, "card:nature_cow": 0, ...SECRET };
  const find = (filter, look) =>
    numbers(filterPockets(pockets({ owner, ...look }), { search: "", ...filter }));

  test.each([
    [{}, [1, 2, 3, 4, 5]],
    [{ show: "missing" }, [3, 4]],
    [{ show: "duplicates" }, [1]],
    [{ rarity: "COMMON" }, [1, 2]],
    [{ search: " DOREE " }, [5]],
    [{ search: "#3" }, [3]],
    [{ search: "ch", rarity: "COMMON", show: "duplicates" }, [1]],
  ])("%o finds %j", (filter, found) => {
    expect(find(filter)).toEqual(found);
  });

  test("the holo binder finds a card that is known in plain", () => {
    expect(find({ search: "cochon", show: "missing" }, { holo: true })).toEqual([1]);
  });

  test.each([
    ["", [3]],
    ['big_card_back_by_rarity: ""', []],
  ])("with {%s}, the missing rare cards are %j in every layout", (gui, found) => {
    const catalog = catalogOf({ ...SMALL_TEXTS, config: `gui: { collection: { ${gui} } }` });
    const look = { owner: holdings(owner), viewer: holdings(owner), holo: false };
    const filter = { search: "", show: "missing", rarity: "RARE" };
    for (const layout of LAYOUTS) {
      const kept = pocketsMatching(catalog, catalog.groups.get("nature"), look, layout, filter);
      expect(numbers(kept), layout).toEqual(found);
    }
  });

  test("a slip suggests a known card, and never a hidden one", () => {
    expect(namesNear(pockets({ owner }), "cochom")).toEqual(["Cochon"]);
    expect(namesNear(pockets({ owner }), "renart")).toEqual([]);
  });

  test.each([{ search: "renard" }, { rarity: "RARE" }])(
    "%o cannot probe a hidden card",
    (filter) => {
      expect(find(filter)).toEqual([]);
      expect(find(filter, { gui: "undiscovered_display: INFO" })).toEqual([3]);
    },
  );

  test.each([{ search: "champi" }, { search: "5" }, { rarity: "LEGENDARY" }])(
    "%o cannot probe another player's secret",
    (filter) => {
      expect(find(filter, { viewer: {}, gui: "undiscovered_display: INFO" })).toEqual([]);
    },
  );
});

test("pages hold 45, 1 and 2 cards, and a batch never splits the page of a card", () => {
  expect(LAYOUTS.map((layout) => pageStart(layout, 47))).toEqual([45, 47, 46]);
  for (const layout of LAYOUTS) {
    for (let index = 0; index < 100; index++) {
      const { start, end } = batchAround(layout, index);
      expect(start).toBeLessThanOrEqual(pageStart(layout, index));
      expect(end).toBeGreaterThanOrEqual(pageStart(layout, index) + CARDS_PER_PAGE[layout]);
    }
  }
});

test("the pages near the open one come nearest first, and stay within the collection", () => {
  expect(pagesNear("grid", 45, 110)).toEqual([90, 0]);
  expect(pagesNear("grid", 0, 45)).toEqual([]);
  expect(pagesNear("double", 2, 9)).toEqual([4, 0, 6, 8]);
});
