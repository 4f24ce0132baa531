import { expect, test } from "vitest";
import { filterPockets, pocketsOf } from "@/lib/core/binder/pockets";
import { catalogOf } from "@/test/configs";
import { findObjective } from "./catalog";
import { catalogIn, serverCatalog } from "./game-language";
import { itemLookOf } from "./game-texts";
import { searchItems } from "./search-items";

const FILES = {
  config: "titles: { chef: { name: Fermier } }",
  groups: "farm: { name: Ferme }",
  cards: `
    a: { group: farm, name: Cochon, description: [Rose, Rond] }
    b: { group: farm, name: Vache }
    c: { group: farm, name: Licorne, secret: true }`,
  boosters: "box: { name: Boîte }",
  objectives: "hunt: { name: Chasse, type: KILL, reward: { commands: [say hi] } }",
  messages: "notice: []\ndrop: { message: Trouvé }",
};
const translations = `
  EN:
    config: { web: { name: Binder }, titles: { chef: { name: Farmer } } }
    groups: { farm: { name: Barnyard } }
    cards: { a: { name: Pig, description: Pink }, b: { name: "" }, c: { name: Unicorn } }
    boosters: { box: { name: Crate } }
    objectives: { hunt: { name: Hunt } }
    messages: { notice: Hello, drop: { message: Found } }`;
const catalog = catalogOf({ ...FILES, translations });
const english = catalogIn(catalog, "en");

test("each text is translated, and an empty translation leaves the written text", () => {
  expect(english.cards.get("a")).toMatchObject({ name: "Pig", description: ["Pink"] });
  expect(english.cards.get("b").name).toBe("Vache");
  expect(english.boosters.get("box").name).toBe("Crate");
  expect(english.settings).toMatchObject({
    web: { name: "Binder" },
    titles: { chef: { name: "Farmer" } },
  });
  expect(itemLookOf(english, "pack:farm_pack").name).toContain("Barnyard");
  expect(catalog.cards.get("a").name).toBe("Cochon");
});

test("a message is translated, takes the language's default, or stays off", () => {
  expect(english.messages.drop.message).toEqual(["Found"]);
  expect(english.messages.menu.close).toBe("Close");
  expect(english.messages.notice).toEqual([]);
});

test("a card is the same object in its collection and in every pool", () => {
  const pig = english.cards.get("a");
  const { cards, pack } = english.groups.get("farm");
  expect(english.packs.get("farm_pack")).toBe(pack);
  for (const list of [cards, pack.pool.cards.COMMON, english.boosters.get("box").pool.cards.COMMON])
    expect(list[0]).toBe(pig);
});

test("each language has one catalog, whichever catalog it is asked from", () => {
  expect(catalogIn(english, "en")).toBe(english);
  expect(catalogIn(english, "fr")).toBe(catalog);
  const plain = catalogOf(FILES);
  expect(serverCatalog(plain)).toBe(plain);
  expect(catalogIn(plain, "en").cards).toBe(plain.cards);
});

test("the server's language may be a translation", () => {
  const config = `${FILES.config}\nweb: { language: EN }`;
  const onEnglishServer = catalogOf({ ...FILES, config, translations });
  expect(serverCatalog(onEnglishServer).cards.get("a").name).toBe("Pig");
  expect(catalogIn(onEnglishServer, "fr").cards.get("a").name).toBe("Cochon");
});

test.each([
  ["Chasse", "Hunt"],
  ["Ancienne chasse", "Ancienne chasse"],
])("an objective that was dealt as %s reads as %s", (name, shown) => {
  const kept = [{ ...catalog.objectives.get("hunt"), name }];
  const { heldDeals } = catalogIn({ ...catalog, heldDeals: { DAILY: { kept } } }, "en");
  expect(findObjective({ objectives: new Map(), heldDeals }, "hunt").name).toBe(shown);
});

test.each([catalog, english])("a search finds a name in either language (%#)", (one) => {
  const found = (q) => searchItems(one, { q });
  for (const q of ["pig", "cochon"]) expect(found(q)).toEqual(["card:a", "holo:a"]);
  for (const q of ["barnyard", "ferme"]) expect(found(q)).toEqual(["pack:farm_pack"]);
  expect(found("crate")).toEqual(["booster:box"]);
});

test("a binder's search finds no card that the viewer may not know, in either language", () => {
  const holdings = new Map([["card:b", 1]]);
  const numbersFound = (one, owned, search) => {
    const look = { owner: owned, viewer: owned, holo: false };
    const pockets = pocketsOf(one, one.groups.get("farm"), look, "grid");
    return filterPockets(pockets, { search }).map(({ number }) => number);
  };
  for (const one of [catalog, english]) {
    for (const search of ["pig", "cochon", "unicorn", "licorne"])
      expect(numbersFound(one, holdings, search)).toEqual([]);
    for (const search of ["pig", "cochon"])
      expect(numbersFound(one, new Map([["card:a", 1]]), search)).toEqual([1]);
  }
});
