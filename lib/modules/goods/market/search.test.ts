import { expect, test } from "vitest";
import { readOpenAuctions } from "@/lib/api/auction-reads";
import { readListings, readOrders } from "@/lib/api/market-reads";
import { liveCatalog } from "@/lib/content/config/versions";
import { acrossMarkets } from "@/lib/features/market/any-item-query";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { browseListings } from "@/lib/features/market/listing-queries";
import { act, COW, freeze, list, NO_LIMITS, order, sell, stack } from "@/test/economy";
import { createGoodsWorld } from "@/test/goods";
import { SAMPLES } from "@/test/goods-samples";
import { ENGINES } from "@/test/world";
import { searchAuctions, searchListings, searchOrders, searchPrices } from "./search";

/** Ann lists a cow, and one of each sample at 10, 20, 30 dust and so on. */
async function setUp(engine?) {
  const world = await createGoodsWorld({ engine, settings: NO_LIMITS });
  const [ann, bob] = [
    await world.join("Ann", { [COW]: 9 }),
    await world.join("Bob", { dust: 900 }),
  ];
  const labels = new Map([[COW, "cow"]]);
  await list(world, ann, COW, 5);
  for (const [label, item] of Object.entries({ wheat: "wheat", sand: "sand", ...SAMPLES })) {
    const asset = await world.give(ann, item);
    await list(world, ann, asset, 10 * labels.size);
    labels.set(asset, label);
  }
  const catalog = await liveCatalog(world.db);
  const labelled = ({ rows }) => rows.map(({ asset }) => labels.get(asset) ?? asset);
  const ask = (search, filter) => search(world.db, catalog, world.now(), filter);
  return { world, ann, bob, catalog, labelled, ask };
}

test.each(ENGINES)("on %s, goods are found in both languages, by what they are", async (engine) => {
  const { world, ann, labelled, ask } = await setUp(engine);
  const found = async (filter) =>
    labelled(await ask(searchListings, { sort: "oldest", ...filter }));
  const pickaxes = ["fastPickaxe", "wornPickaxe", "cursedPickaxe"];
  for (const [filter, expected] of [
    // The French for sand is "sable".
    [{ q: " BLÉ " }, ["wheat", "boxOfWheat"]],
    [{ q: "pioche diamond" }, pickaxes],
    [{ q: "diamond_pickaxe fortune" }, ["cursedPickaxe"]],
    [{ q: "efficacite 4" }, ["book"]],
    [{ q: "diamond dirt" }, ["fakeDiamond", "boxOfFakes"]],
    [{ q: "elytra" }, []],
    [{ q: "%" }, []],
    [{ q: "cow\0\ud800'" }, []],
    [{ category: "tools" }, pickaxes],
    [{ enchantment: "efficiency", level: 4 }, ["fastPickaxe", "wornPickaxe", "book"]],
    [{ enchantment: "efficiency", bounds: { dust: { min: 40, max: 50 } } }, pickaxes.slice(1)],
    [{ currency: "money" }, []],
    [{ group: "skyblock" }, []],
  ])
    expect(await found(filter), JSON.stringify(filter)).toEqual(expected);

  for (const sort of ["oldest", "cheapest", "deals"]) {
    const first = await ask(searchListings, { q: "pioche", sort, limit: 2 });
    const second = await ask(searchListings, { q: "pioche", sort, after: first.next });
    expect([labelled(first), labelled(second)], sort).toEqual([
      pickaxes.slice(0, 2),
      [pickaxes[2]],
    ]);
  }
  await freeze(world, ann);
  expect(await found({})).toEqual([]);
});

test("each market keeps to its own, and the API gives both unless it is asked for one", async () => {
  const { world, ann, bob, catalog, labelled, ask } = await setUp();
  const wheat = await world.give(ann, "wheat", 64);
  for (const asset of [COW, wheat]) {
    await order(world, bob, asset, 1);
    await act(world, startAuction, ann, {
      ...stack(asset),
      currency: "dust",
      startPrice: 1,
      seconds: 3600,
    });
    for (const price of [3, 4, 5]) await sell(world, ann, bob, asset, price);
  }
  const api = async (read, input) => labelled(await read({ site: world, catalog, input }));
  for (const read of [readListings, readOpenAuctions, readOrders]) {
    expect(await api(read, {})).toEqual(expect.arrayContaining(["cow", "wheat"]));
    expect(await api(read, { seller: ann, buyer: bob })).toContain("wheat");
    expect(await api(read, { market: "cards" })).toEqual(["cow"]);
    expect(await api(read, { asset: wheat })).toEqual(["wheat"]);
    expect(await api(read, { asset: wheat, market: "cards" })).toEqual([]);
    expect(await api(read, { market: "goods" })).not.toContain("cow");
    expect(await api(read, { market: "all" })).toEqual(expect.arrayContaining(["cow", "wheat"]));
  }
  expect(await api(readListings, { q: "sable" })).toEqual([]);
  expect(await api(readListings, { market: "goods", q: "sable" })).toEqual(["sand"]);
  expect(await api(readListings, { sort: "deals", market: "cards" })).toEqual(["cow"]);
  expect((await ask(browseListings, { seller: ann })).rows).toHaveLength(12);

  const forStaff = async (query) =>
    labelled(await ask(browseListings, acrossMarkets(catalog, query)));
  expect(await forStaff({})).toHaveLength(12);
  expect(await forStaff({ type: "goods" })).toHaveLength(11);
  expect(await forStaff({ type: "card" })).toEqual(["cow"]);
  expect(await forStaff({ q: "tnt" })).toEqual(["boxOfTnt"]);

  for (const search of [searchAuctions, searchOrders]) {
    expect(labelled(await ask(search, { q: "blé" }))).toEqual(["wheat"]);
    expect(labelled(await ask(search, { q: "sable" }))).toEqual([]);
  }
  const prices = (q) => searchPrices(world, { q, currency: "dust", sort: "name" }, "en");
  expect(await prices("")).toMatchObject([{ asset: wheat, ask: 10, bid: 1, median: 4, volume: 3 }]);
  expect(await prices("sable")).toEqual([]);
});
