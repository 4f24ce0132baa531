import { expect, test } from "vitest";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { describeAssets } from "@/lib/core/module-api/describe-assets";
import { isOnModuleMarket } from "@/lib/core/module-api/tradable";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { expireOffers } from "@/lib/features/market/close-offer";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import {
  act,
  agreeTrade,
  buy,
  codeOf,
  COW,
  expectSound,
  fill,
  freeze,
  HOUR,
  list,
  order,
  snapshot,
  stack,
} from "@/test/economy";
import { createGoodsWorld } from "@/test/goods";
import { SAMPLES } from "@/test/goods-samples";
import { turnOff, turnOn } from "@/test/modules";
import { describeOnPostgres } from "@/test/world";
import { claimGoods } from "../custody/claim";
import { goodsServers } from "../tables";
import { endBannedOffers } from "./end-banned-offers";
import { materialAsset } from "./materials";

const WHEAT = "goods:wheat";
const FUNDS = { dust: 100, money: 10_000 };

async function setUp(options?) {
  const world = await createGoodsWorld(options);
  return { world, ann: await world.join("Ann"), bob: await world.join("Bob", FUNDS) };
}

async function auctionWithBid(world, seller, bidder, asset) {
  const terms = { ...stack(asset), currency: "dust", startPrice: 5, seconds: 3600 };
  const { id } = await act(world, startAuction, seller, terms);
  await act(world, placeBid, bidder, { auction: id, max: 20 });
}

test("a material that nobody has deposited can be ordered, at a cent apiece", async () => {
  const { world, ann, bob } = await setUp();
  expect(await isOnModuleMarket(world.db, WHEAT)).toBe(true);
  await order(world, bob, WHEAT, 1, 2304, "money");
  for (let slot = 0; slot < 2; slot++) await world.give(ann, "wheat", 64);
  expect(await fill(world, ann, WHEAT, 128, 128, "money")).toMatchObject({ received: 122 });
  await act(world, claimGoods, bob, stack(WHEAT, 128));
  expect(await world.deliverGoods(bob)).toMatchObject([{ amount: 64 }, { amount: 64 }]);
  await expectSound(world);
});

test("only an identical item fills an order", async () => {
  const { world, ann, bob } = await setUp();
  const fast = await world.give(bob, SAMPLES.fastPickaxe);
  for (const asset of ["goods:shulker_box", "goods:diamond", "goods:diamond_pickaxe", fast])
    await order(world, bob, asset, 10);
  for (const sample of ["wornPickaxe", "fakeDiamond", "boxOfWheat"]) {
    const asset = await world.give(ann, SAMPLES[sample]);
    expect(await codeOf(fill(world, ann, asset, 10)), sample).toBe("offer_closed");
  }
  await fill(world, ann, await world.give(ann, SAMPLES.fastPickaxe), 10);
  expect((await world.vault(bob))[fast]).toBe(2);
});

test("an order that is refused says what may be meant, and registers nothing", async () => {
  const { world, bob } = await setUp();
  const before = await snapshot(world.db);
  for (const [asset, price, code, hint] of [
    ["goods:weat", 1, "unknown_asset", '"goods:wheat"'],
    ["goods:Blé", 1, "unknown_asset", '"goods:wheat"'],
    ["goods:air", 1, "unknown_asset", "not a material"],
    ["goods:barrier", 1, "not_tradable", "banned"],
    [`goods:wheat-${"0".repeat(32)}`, 1, "unknown_asset", "groups"],
    [WHEAT, 101, "insufficient_balance", ""],
  ])
    await expect(order(world, bob, asset, price), asset).rejects.toMatchObject({
      code,
      message: expect.stringContaining(hint),
    });
  expect(await snapshot(world.db)).toEqual(before);
  expect(await isOnModuleMarket(world.db, "goods:weat")).toBe(false);
});

test("on a network, an order is for one group, and every item says which", async () => {
  const { world, ann, bob } = await setUp();
  const key = "another-key-for-tests-0123456789";
  await setServerKey(world, "sky", key);
  const server = await findServer(world.db, key);
  await world.db.insert(goodsServers).values({ serverId: server.id, group: "sky" });
  const skyWheat = await materialAsset("wheat", "sky");
  const lookOf = await describeAssets(world.db, [WHEAT, skyWheat], "en");
  expect([lookOf(WHEAT).note, lookOf(skyWheat).note]).toEqual(["Servers: default", "Servers: sky"]);

  await order(world, bob, "goods:wheat-sky", 2);
  await order(world, bob, await materialAsset("sand", "sky"), 2);
  await expect(order(world, bob, "goods:wheat-skye", 2)).rejects.toThrow('"goods:wheat-sky"');
  expect(await codeOf(fill(world, ann, await world.give(ann, "wheat"), 2))).toBe("offer_closed");
  await fill(world, ann, await world.give(ann, "wheat", 1, { server }), 2);
  expect((await world.vault(bob))[skyWheat]).toBe(1);
});

test("a listing of goods lasts as long as goods.yml says, and a card's as long as before", async () => {
  const { world, bob } = await setUp({ goods: "listing_hours: 2" });
  const carol = await world.join("Carol", { [COW]: 1 });
  await list(world, carol, await world.give(carol, "wheat"), 10);
  const cow = await list(world, carol, COW, 10);
  for (const [ms, vault] of [
    [2 * HOUR - 1, {}],
    [1, { [WHEAT]: 1 }],
  ]) {
    world.advance(ms);
    await expireOffers(world);
    expect(await world.vault(carol)).toEqual(vault);
  }
  await buy(world, bob, cow);
});

const STOPS = {
  "a ban on what it holds": (world) => world.publish({ "goods.yml": "banned: [tnt]" }),
  "the module off": (world) => turnOff(world, "goods"),
};

test.each(Object.keys(STOPS))("%s ends every deal in an item, and loses nothing", async (stop) => {
  const { world, ann, bob } = await setUp();
  let box;
  for (let copy = 0; copy < 4; copy++) box = await world.give(ann, SAMPLES.boxOfTnt);
  const listing = await list(world, ann, box, 50);
  await order(world, bob, box, 10);
  await auctionWithBid(world, ann, bob, box);
  await agreeTrade(world, ann, bob, [stack(box)], [stack("dust", 5)]);
  await endBannedOffers(world);
  expect(await world.vault(ann)).toEqual({ [box]: 2 });

  await STOPS[stop](world);
  const code = stop === "the module off" ? "unknown_asset" : "not_tradable";
  for (const attempt of [
    () => buy(world, bob, listing),
    () => list(world, ann, box, 10),
    () => order(world, bob, box, 10),
    () => fill(world, ann, box, 10),
    () => auctionWithBid(world, ann, bob, box),
  ])
    expect(await codeOf(attempt())).toBe(code);
  world.advance(60_000);
  for (const job of [endBannedOffers, expireOffers, closeAuctions, finishDueTrades])
    await job(world);
  expect([await world.vault(ann), await world.vault(bob)]).toEqual([{ [box]: 4 }, FUNDS]);
  expect((await describeAssets(world.db, [box], "en"))(box).note).toBe("Holds 1 × TNT");

  await turnOn(world, "goods");
  await act(world, claimGoods, ann, stack(box));
  expect(await world.deliverGoods(ann)).toHaveLength(1);
  await expectSound(world);
});

test("goods obey a freeze, money off, a vault's privacy and a mirror", async () => {
  const { world, ann, bob } = await setUp();
  await world.give(ann, "wheat", 3);
  const listing = await list(world, ann, WHEAT, 100, 2, "money");
  await order(world, bob, "goods:sand", 100, 1, "money");
  // The answer must not tell whether Ann holds it.
  for (const asset of [WHEAT, "goods:sand"])
    expect(await codeOf(agreeTrade(world, bob, ann, [], [stack(asset)]))).toBe("unknown_asset");
  await freeze(world, ann);
  expect(await codeOf(buy(world, bob, listing))).toBe("counterparty_frozen");
  await freeze(world, ann, false);

  await world.publish({}, "money: { enabled: false }\n");
  await expireOffers(world);
  expect([await world.vault(ann), await world.vault(bob)]).toEqual([{ [WHEAT]: 3 }, FUNDS]);
  await keepFirstValue(world.db, "mode", "mirror");
  expect(await codeOf(order(world, bob, "goods:dirt", 1))).toBe("mirror_mode");
});

describeOnPostgres("races", () => {
  test("orders and a deposit can all be the first to name a material", async () => {
    const { world, ann, bob } = await setUp();
    const carol = await world.join("Carol", FUNDS);
    await Promise.all([
      order(world, bob, WHEAT, 1),
      order(world, carol, WHEAT, 1),
      world.give(bob, "wheat"),
      world.give(ann, "wheat", 2),
    ]);
    await fill(world, ann, WHEAT, 2, 2);
    await expectSound(world);
  });
});
