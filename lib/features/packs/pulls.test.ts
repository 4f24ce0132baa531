import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { reversibleKinds } from "@/lib/contracts/protocol/operations";
import { cardsOf, createFarm, open } from "@/test/progression";
import { findPull, pullCode } from "./pulls";

const SECRET = "a secret";
const VISITOR = { onlooker: null, discovered: new Set() };

/** Alice opens enough packs to draw both the pig and the secret ghost. */
async function setUp() {
  const world = await createFarm({
    config: { holo: { chance: 0 } },
    groups: { farm: {} },
    cards: {
      ...cardsOf("farm", "pig"),
      ghost: { group: "farm", number: 2, name: "Ghost", rarity: "COMMON", secret: true },
    },
  });
  const alice = await world.join("Alice");
  const { operation } = await open(world, alice, "pack:farm_pack", 50);
  const catalog = await liveCatalog(world.db);
  const code = pullCode(SECRET, operation, alice);
  const read = (reader, { asked = code, config = catalog } = {}) =>
    findPull({ db: world.db, catalog: config, secret: SECRET }, asked, reader);
  return { world, alice, operation, catalog, code, read };
}

const idsIn = (pull) => pull.cards.map(({ card }) => card.id).sort();

test("a pull shows a secret card only to those who have found it", async () => {
  const { read, catalog } = await setUp();
  const pull = await read(VISITOR);
  expect(pull.opened).toEqual({ asset: "pack:farm_pack", amount: 50 });
  expect(idsIn(pull)).toEqual(["pig"]);
  const finder = { onlooker: null, discovered: new Set(["card:ghost"]) };
  expect(idsIn(await read(finder))).toEqual(["ghost", "pig"]);
  const onlyGhost = { ...catalog, cards: new Map([["ghost", catalog.cards.get("ghost")]]) };
  expect(await read(VISITOR, { config: onlyGhost })).toBeUndefined();
});

test("only the signed code of an opening finds a pull", async () => {
  const { read, operation, alice, code } = await setUp();
  for (const asked of [
    String(operation),
    `${code}0`,
    pullCode("another secret", operation, alice),
    pullCode(SECRET, operation - 1, alice),
    pullCode(SECRET, 999_999_999_999_999, alice),
  ])
    expect(await read(VISITOR, { asked }), asked).toBeUndefined();
});

test("a pull is as private as the binder", async () => {
  const { world, read, alice, catalog } = await setUp();
  const { settings } = catalog;
  const closed = { ...catalog, settings: { ...settings, web: { ...settings.web, public: false } } };
  expect(await read(VISITOR, { config: closed })).toBeUndefined();
  await world.db.execute("update players set private = true");
  expect(await read(VISITOR)).toBeUndefined();
  const owner = { ...VISITOR, onlooker: { player: { uuid: alice }, account: null } };
  expect(idsIn(await read(owner))).toEqual(["pig"]);
});

test("an opening cannot be reversed, so a pull stays true", () => {
  expect(reversibleKinds()).not.toContain("opening");
});
