import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { holdingsOf } from "@/lib/core/binder/queries";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { DAY_MS } from "@/lib/platform/base/time";
import { setCurrentSite } from "@/lib/platform/site/site";
import {
  COW,
  FOX,
  freeze,
  HOLO_COW,
  list,
  NO_LIMITS,
  order,
  PACK,
  PIG,
  reverse,
  SECRET,
  sell,
} from "@/test/economy";
import { createWorld, ENGINES } from "@/test/world";
import { aliasOf, behindAlias } from "./card-aliases";
import { lastSales } from "./last-sales";
import { browseListings } from "./listing-queries";
import { loadMasks, searchKnowable } from "./masks";
import { loadPriceGuide } from "./price-guide";
import { priceTable } from "./price-table";
import { chartedPrices, priceHistory } from "./prices";
import { ALWAYS_RECOUNTED, salesFigures } from "./sales-figures";

async function setUp(engine?) {
  const world = await createWorld({ engine, settings: NO_LIMITS });
  const alice = await world.join("Alice", {
    [COW]: 50,
    [FOX]: 50,
    [PIG]: 5,
    [HOLO_COW]: 1,
    [SECRET]: 1,
  });
  const bob = await world.join("Bob", { dust: 2_000_000 });
  async function sellAt(asset, ...prices) {
    for (const price of prices) await sell(world, alice, bob, asset, price);
  }
  return { world, alice, bob, sellAt, catalog: await liveCatalog(world.db) };
}

test.each(ENGINES)("the best deals come first, page by page, on %s", async (engine) => {
  const { world, alice, sellAt, catalog } = await setUp(engine);
  // A cow is a good deal up to 8. A fox would be up to 80, but the shop sells it for 40.
  await sellAt(COW, 9, 10, 11);
  await sellAt(FOX, 100, 100, 100);
  const best = [
    [FOX, 10],
    [COW, 10, 3],
    [COW, 4],
    [FOX, 20],
    [COW, 8],
    [FOX, 50],
    [COW, 900],
    [PIG, 1],
    [PIG, 2],
  ];
  const ids = [];
  for (const place of [7, 2, 6, 0, 8, 3, 5, 1, 4])
    ids[place] = (await list(world, alice, ...best[place])).listing;
  async function walk(filter) {
    const { rows, next } = await browseListings(world.db, catalog, world.now(), {
      sort: "deals",
      ...filter,
    });
    return [...rows.map(({ id }) => id), ...(next ? await walk({ ...filter, after: next }) : [])];
  }
  for (const limit of [1, 4]) expect(await walk({ limit })).toEqual(ids);
  expect(await walk({ asset: FOX, seller: alice, limit: 2 })).toEqual([ids[0], ids[3], ids[5]]);
  expect(await walk({ currency: "money" })).toEqual([]);
  await freeze(world, alice);
  expect(await walk({})).toEqual([]);
});

test.each(ENGINES)("the price table ignores absurd and reversed sales on %s", async (engine) => {
  const { world, alice, bob, sellAt } = await setUp(engine);
  await sellAt(COW, 500);
  world.advance(21 * DAY_MS);
  await sellAt(COW, 10, 10, 10);
  world.advance(10 * DAY_MS);
  await sellAt(COW, 15, 15, 15, 1_000_000);
  await reverse(world, (await sell(world, alice, bob, COW, 40, 4)).operation);
  await list(world, alice, COW, 50, 2);
  await list(world, alice, COW, 30);
  await list(world, alice, FOX, 7);
  await list(world, alice, COW, 1, 1, "money");
  for (const price of [3, 5]) await order(world, bob, COW, price);
  const table = (query, nameOf = () => null) =>
    priceTable(world, [PACK, FOX, COW], { currency: "dust", ...query }, nameOf);
  const assets = async (...asked) => (await table(...asked)).map(({ asset }) => asset);

  expect(await table({ sort: "volume" })).toEqual([
    { asset: COW, ask: 25, bid: 5, median: 15, trend: 0.5, volume: 7, copies: 50 },
    { asset: PACK, ask: null, bid: null, median: null, trend: null, volume: 0, copies: null },
    { asset: FOX, ask: 7, bid: null, median: null, trend: null, volume: 0, copies: 50 },
  ]);
  expect(await assets({ sort: "ask" })).toEqual([FOX, COW, PACK]);
  expect(await assets({ sort: "ask", order: "desc" })).toEqual([COW, FOX, PACK]);
  const names = { [FOX]: "Zèbre", [COW]: "Écureuil" };
  expect(await assets({ sort: "name" }, (asset) => names[asset] ?? null)).toEqual([COW, FOX, PACK]);
  expect((await table({ sort: "ask", currency: "money" }))[0]).toMatchObject({ ask: 1, volume: 0 });
  expect((await lastSales(world.db, COW, "dust")).map(({ unitPrice }) => unitPrice)).toEqual([
    1_000_000, 15, 15, 15, 10, 10, 10, 500,
  ]);
});

test("the chart leaves out one absurd sale, but not a day on which the price really moved", async () => {
  const { world, sellAt, catalog } = await setUp();
  for (const prices of [[10, 10, 10, 10], [1_000_000], [1], [14], [60, 60, 60]]) {
    world.advance(DAY_MS);
    await sellAt(COW, ...prices);
  }
  const item = { asset: COW, currency: "dust" };
  const history = await priceHistory(world.db, catalog, world.now(), item);
  expect(chartedPrices(history).slice(-5)).toEqual([10, null, null, 14, 60]);
  expect(history.days.at(-4).median).toBe(1_000_000);
});

test("a large site's guide comes from figures that its job renews", async () => {
  const { world, alice, sellAt, catalog } = await setUp();
  const guide = async (asset, ...buyer) =>
    (await loadPriceGuide(world.db, catalog, world.now(), [asset], ...buyer))(asset, "dust");
  await sellAt(COW, 8, 8);
  expect(await guide(COW)).toEqual({ shop: 10 });
  expect(await guide(SECRET, new Set())).toEqual({});
  await world.db.execute(sql`
    with made as (
      insert into ledger_operations (kind, actor, player, detail, created_at)
      select 'sale', 'test', ${alice}::uuid, '{}', ${world.now().toISOString()}::text::timestamptz
      from generate_series(1, ${ALWAYS_RECOUNTED}::int) returning id, created_at)
    insert into sales (operation_id, asset_id, amount, price, currency, created_at)
    select id, ${assetIdOf(FOX)}, 1, 30, 'dust', created_at from made`);
  await salesFigures.renew(world);
  await sellAt(COW, 8);
  expect([await guide(FOX), await guide(COW)]).toEqual([{ median: 30, shop: 40 }, { shop: 10 }]);
  world.advance(10_000);
  await salesFigures.renew(world);
  expect(await guide(COW)).toEqual({ median: 8, shop: 10 });
});

test("a card is masked until it is found or on sale", async () => {
  const { world, alice, bob, catalog } = await setUp();
  await sell(world, alice, bob, PIG, 1);
  const viewer = await holdingsOf(world.db, bob);
  async function look(query) {
    const live = await liveCatalog(world.db);
    const isMasked = await loadMasks(world.db, live, world.now(), viewer);
    if (query) return searchKnowable(live, query, viewer, isMasked);
    return [COW, HOLO_COW, FOX, PIG, PACK].filter(isMasked);
  }
  expect(await look(null)).toEqual([COW, HOLO_COW, FOX]);
  expect([await look({ q: "vache" }), await look({ q: "nature cow" })]).toEqual([[], []]);
  expect(await look({ rarity: "RARE" })).toContain(FOX);

  await list(world, alice, HOLO_COW, 5);
  await list(world, alice, SECRET, 5);
  expect(await look(null)).toEqual([FOX]);
  expect(await look({ q: "vache" })).toEqual([COW, HOLO_COW]);
  expect(await look({})).not.toContain(SECRET);
  await freeze(world, alice);
  expect(await look(null)).toEqual([COW, HOLO_COW, FOX]);

  await world.publish({}, "gui: { collection: { big_card_back_by_rarity: false } }\n");
  expect(await look({ rarity: "RARE" })).toEqual([]);
  await world.publish({}, "gui: { collection: { undiscovered_display: INFO } }\n");
  expect(await look(null)).toEqual([]);

  setCurrentSite({ ...world, secrets: { art: "secret" } });
  expect(aliasOf(HOLO_COW)).toMatch(/^holo:hidden-[0-9a-f]{16}$/);
  for (const asset of [COW, HOLO_COW, PACK])
    expect(behindAlias(catalog, aliasOf(asset))).toBe(asset);
  expect(behindAlias(catalog, "card:hidden-00")).toBe("card:hidden-00");
});
