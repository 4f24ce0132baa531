import { expect, test, vi } from "vitest";
import { findOperation } from "@/lib/admin/moderation/log";
import { logCsv } from "@/lib/admin/moderation/log-csv";
import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { previewReversal, reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { tradeLeaning } from "@/lib/admin/moderation/trade-leaning";
import { liveCatalog } from "@/lib/content/config/versions";
import { assetDescriber } from "@/lib/core/module-api/describe-assets";
import { buyNow } from "@/lib/features/market/auctions/buy-now";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import {
  act,
  agreeTrade,
  asOperator,
  codeOf,
  COW,
  expectSound,
  fill,
  list,
  logOf,
  order,
  reverse,
  sell,
  stack,
} from "@/test/economy";
import { createGoodsWorld } from "@/test/goods";
import { named, SAMPLES } from "@/test/goods-samples";
import { turnOff } from "@/test/modules";
import { claimGoods } from "../custody/claim";
import { taxDestroyed } from "../custody/overview";
import { ASSET_LOOKS } from "./asset-looks";

const WHEAT = "goods:wheat";

/** Ann has 30 wheat, and Bob 1,000 dust. */
async function setUp() {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 1000 })];
  await world.give(ann, "wheat", 30);
  async function takeIntoGame(amount) {
    await act(world, claimGoods, bob, stack(WHEAT, amount));
    await world.deliverGoods(bob);
  }
  const vaults = async () => [await world.vault(ann), await world.vault(bob)];
  const lastDeal = async () => (await logOf(world, { kind: "deals" }))[0].id;
  return { world, ann, bob, takeIntoGame, vaults, lastDeal };
}

/** Each sells the 30 wheat to Bob for 300 dust, of which 15 is tax. */
const SALES = {
  sale: ({ world, ann, bob }) => sell(world, ann, bob, WHEAT, 300, 30),
  async fill({ world, ann, bob }) {
    await order(world, bob, WHEAT, 10, 30);
    await fill(world, ann, WHEAT, 300, 30);
  },
  async auction({ world, ann, bob }) {
    const terms = { currency: "dust", startPrice: 1, buyNow: 300, seconds: 3600 };
    const { id } = await act(world, startAuction, ann, { ...stack(WHEAT, 30), ...terms });
    await act(world, buyNow, bob, { auction: id, price: 300 });
  },
};

test.each(Object.keys(SALES))("a reversed %s refunds only what comes back", async (kind) => {
  const made = await setUp();
  const { world, bob, takeIntoGame, vaults, lastDeal } = made;
  await SALES[kind](made);
  await takeIntoGame(13);
  await act(world, claimGoods, bob, stack(WHEAT, 4));
  await list(world, bob, WHEAT, 10, 5);
  await turnOff(world, "goods");

  const operation = await lastDeal();
  const shortfall = [{ player: bob, ...stack(WHEAT, 13) }];
  expect(await previewReversal(world.db, await findOperation(world.db, operation))).toMatchObject({
    recalls: [{ amount: 4 }, { amount: 5 }],
    shortfall,
    unrefunded: 13,
  });
  expect(await reverse(world, operation)).toMatchObject({ shortfall });
  // 17 copies are worth 170 dust, of which the tax gives back 8 and Ann 162.
  expect(await vaults()).toEqual([{ [WHEAT]: 17, dust: 123 }, { dust: 870 }]);
  expect(await taxDestroyed(world.db)).toEqual([{ currency: "dust", tax: 7 }]);
  await expectSound(world);
});

test("once the goods have all left, a buyer is refunded only if staff say so", async () => {
  const made = await setUp();
  const { world, takeIntoGame, vaults } = made;
  const { operation } = await SALES.sale(made);
  await takeIntoGame(30);
  expect(await codeOf(reverse(world, operation))).toBe("not_reversible");
  await reverseOperation(world, asOperator(), { operation, reason: "Scam", refundInFull: true });
  expect(await vaults()).toEqual([{}, { dust: 1000 }]);
  await expectSound(world);
});

test("a reversed trade or removal creates no goods", async () => {
  const { world, ann, bob, takeIntoGame, vaults, lastDeal } = await setUp();
  await world.give(bob, "sand", 2);
  await agreeTrade(world, ann, bob, [stack(WHEAT, 30)]);
  world.advance(60_000);
  await finishDueTrades(world);
  await takeIntoGame(10);
  const removal = { ...stack("goods:sand", 2), reason: "Duplicated" };
  const { operation } = await removeAsset(world, asOperator(), bob, removal);
  await reverse(world, await lastDeal());
  expect(await vaults()).toEqual([{ [WHEAT]: 20 }, { dust: 1000 }]);
  await reverse(world, operation);
  expect(await codeOf(reverse(world, operation))).toBe("already_reversed");
  expect((await vaults())[1]).toEqual({ dust: 1000, "goods:sand": 2 });
  await expectSound(world);
});

test("the log finds goods by name, however many match, and its export says what they are", async () => {
  const { world, ann, bob } = await setUp();
  const worn = await world.give(ann, SAMPLES.wornPickaxe);
  await sell(world, ann, bob, worn, 10);
  for (let copy = 0; copy < 32; copy++) await world.give(ann, await named("dirt", `=Clod ${copy}`));
  const kindsFor = async (query) => (await logOf(world, query)).map(({ kind }) => kind);
  expect(await kindsFor({ item: "pioche efficacité" })).toEqual(["sale", "deposit"]);
  expect(await kindsFor({ item: worn, kind: "deals" })).toEqual(["sale"]);
  expect(await kindsFor({ item: "clod" })).toHaveLength(32);
  expect(await kindsFor({ item: "clod", player: "Bob" })).toEqual([]);

  let csv = "";
  for await (const piece of logCsv(world.db, await liveCatalog(world.db), {})) csv += piece;
  expect(csv).toContain(`,"${worn}: Diamond Pickaxe (35% durability · Efficiency V)"\r\n`);
  expect(csv).toContain(": Dirt “=Clod 7”");
});

test("a page's rows share one load, cards need none, and unpriced goods raise no flag", async () => {
  const { world, ann } = await setUp();
  const worn = await world.give(ann, SAMPLES.wornPickaxe);
  const load = vi.spyOn(ASSET_LOOKS, "load");
  const describer = assetDescriber(world.db, "fr");
  await describer.load([COW, "dust", null]);
  expect(describer.describe(worn)).toMatchObject({ note: "Autres détails" });
  await Promise.all([worn, WHEAT, worn].map((asset) => describer.load([asset])));
  expect(load.mock.calls.map(([, assets]) => assets)).toEqual([[worn, WHEAT]]);
  expect(describer.describe(worn).note).toContain("Efficacité V");

  const catalog = await liveCatalog(world.db);
  const trade = { got: [stack("dust", 900)], gave: [stack(worn)] };
  expect(tradeLeaning(trade, 3, catalog, () => undefined)).toBe(0);
  expect(tradeLeaning(trade, 3, catalog, () => 10)).toBe(1);
});
