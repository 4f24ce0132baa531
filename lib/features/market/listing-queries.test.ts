import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { holdingsOf } from "@/lib/core/binder/queries";
import {
  buy,
  COW,
  FOX,
  freeze,
  HOLO_COW,
  HOUR,
  list,
  NO_LIMITS,
  PACK,
  SECRET,
} from "@/test/economy";
import { largeConfig } from "@/test/large-config";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { browseListings } from "./listing-queries";

const DRAGON = "card:end_ender_dragon";

const browse = async (world, filter) =>
  browseListings(world.db, await liveCatalog(world.db), world.now(), filter);

const ORDERS = {
  newest: (a, b) => b.listing - a.listing,
  oldest: (a, b) => a.listing - b.listing,
  cheapest: (a, b) => a.price - b.price || a.listing - b.listing,
  dearest: (a, b) => b.price - a.price || b.listing - a.listing,
};

test.each(ENGINES)("sales and new listings never shift a page on %s", async (engine) => {
  const world = await createWorld({ engine, settings: NO_LIMITS });
  const alice = await world.join("Alice", { [COW]: 500 });
  const bob = await world.join("Bob", { dust: 5000 });
  // Stacks of three give unit prices that tie, and that no decimal writes exactly.
  const open = new Map();
  const add = async () => {
    const seen = await list(world, alice, COW, 10 + ((open.size * 7) % 4), 3);
    open.set(seen.listing, seen);
  };
  for (let i = 0; i < 10; i++) await add();

  for (const [sort, compare] of Object.entries(ORDERS)) {
    const expected = [...open.values()].sort(compare).map(({ listing }) => listing);
    const shown = [];
    let after;
    do {
      const page = await browse(world, { sort, after, limit: 3 });
      shown.push(...page.rows.map(({ id }) => id));
      await add();
      await buy(world, bob, open.get(shown.at(-1)));
      open.delete(shown.at(-1));
      after = page.next;
    } while (after);
    expect(
      shown.filter((id) => expected.includes(id)),
      sort,
    ).toEqual(expected);
    expect(new Set(shown).size).toBe(shown.length);
  }
  await expect(browse(world, { after: "nonsense" })).rejects.toEqual(refusal("invalid_input"));
});

test("search and filters", async () => {
  const world = await createWorld();
  const items = [COW, HOLO_COW, FOX, SECRET, DRAGON, PACK];
  const alice = await world.join("Alice", Object.fromEntries(items.map((item) => [item, 1])));
  const bob = await world.join("Bob", { [HOLO_COW]: 1, [DRAGON]: 1 });
  for (const [i, item] of items.entries()) {
    await list(world, alice, item, 10 * (i + 1), 1, item === FOX ? "money" : "dust");
  }
  const found = async (filter) =>
    (await browse(world, { sort: "oldest", ...filter })).rows.map(({ asset }) => asset);

  for (const [filter, expected] of [
    [{}, items],
    [{ q: "DOREE" }, [SECRET]],
    [{ q: "vâche" }, [COW, HOLO_COW]],
    [{ q: "%" }, []],
    [{ collection: "end" }, [DRAGON]],
    [{ rarity: "LEGENDARY", collection: "nature" }, [SECRET]],
    [{ type: "holo" }, [HOLO_COW]],
    [{ type: "pack" }, [PACK]],
    [{ currency: "money" }, [FOX]],
    [{ currency: "dust", bounds: { dust: { min: 20, max: 40 } } }, [HOLO_COW, SECRET]],
    [{ missingFrom: await holdingsOf(world.db, bob) }, [FOX, SECRET]],
    [{ seller: bob }, []],
  ]) {
    expect(await found(filter), JSON.stringify(filter)).toEqual(expected);
  }

  await freeze(world, alice);
  expect(await found()).toEqual([]);
  await freeze(world, alice, false);
  await world.publish({}, "money: { enabled: false }\n");
  expect(await found()).toEqual(items.filter((item) => item !== FOX));
  world.advance(48 * HOUR);
  expect(await found()).toEqual([]);
});

test.each([45, 200])("the listings of %i cards come in one order, page by page", async (cards) => {
  const world = await createWorld({ files: largeConfig(cards) });
  const assets = ["card:card_1", "holo:card_2", "card:card_45"];
  const alice = await world.join(
    "Alice",
    Object.fromEntries([...assets, "pack:set_1_pack"].map((one) => [one, 3])),
  );
  await list(world, alice, "pack:set_1_pack", 1);
  const made = [];
  for (let i = 0; i < 8; i++)
    made.push(await list(world, alice, assets[i % 3], 10 + ((i * 7) % 4)));
  async function walk(filter) {
    const { rows, next } = await browse(world, { ...filter, missingFrom: new Map(), limit: 3 });
    return [...rows.map(({ id }) => id), ...(next ? await walk({ ...filter, after: next }) : [])];
  }
  for (const [sort, compare] of Object.entries(ORDERS))
    expect(await walk({ sort }), sort).toEqual(
      made.toSorted(compare).map(({ listing }) => listing),
    );
});
