// @module-tag slow
import { expect, test } from "vitest";
import { CAST } from "@/cli/demo/cast";
import { vaultContents } from "@/lib/core/ledger/queries";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { searchListings } from "@/lib/modules/goods/market/search";
import { liveCatalog } from "@/module-kit/site";
import { createGoodsWorld } from "@/test/goods";
import { dealingOn, VISITOR } from "./dealers";
import { marketTurns } from "./play";
import { seedGoods } from "./seed";
import { STAPLES } from "./wares";

test("the market is seeded once, and its players serve the visitor's fair offers", async () => {
  const world = await createGoodsWorld();
  const { db, server } = world;
  const events = CAST.map((player) => ({ type: "join", id: crypto.randomUUID(), player }));
  await recordEvents(world, server, { events });
  const listed = async (filter) =>
    (await searchListings(db, await liveCatalog(db), world.now(), { limit: 99, ...filter })).rows;
  await seedGoods(world);
  await seedGoods(world);
  expect(await listed({})).toHaveLength(36);

  const visitor = dealingOn(world, server);
  await visitor.order(VISITOR, "ender_pearl", 4, 90);
  await visitor.sell(VISITOR, STAPLES.iron, 110);
  const greedy = await visitor.sell(VISITOR, STAPLES.wheat, 300);
  const playTurn = marketTurns(world, server);
  await playTurn();
  await playTurn();
  expect((await vaultContents(db, VISITOR)).get("goods:ender_pearl")).toBe(4);
  expect(await listed({ seller: VISITOR })).toMatchObject([{ id: greedy.id }]);
});
