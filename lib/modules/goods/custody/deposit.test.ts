import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { siteValues } from "@/lib/platform/db/tables";
import { setCurrentSite } from "@/lib/platform/site/site";
import { writeNbt } from "@/module-kit/nbt";
import { callRoute } from "@/test/api";
import {
  act,
  codeOf,
  expectSound,
  freeze,
  list,
  logOf,
  order,
  reverse,
  sell,
  snapshot,
  viaServer,
} from "@/test/economy";
import { createGoodsWorld, DATA_VERSION, offerOf } from "@/test/goods";
import { turnOff } from "@/test/modules";
import { GOODS_ROUTES } from "../protocol";
import { savedForms } from "../stack/saved-stacks";
import { goodsDeposits } from "../tables";
import { claimGoods } from "./claim";
import { checkGoods } from "./deposit";
import { taxDestroyed } from "./overview";

const { stack, container } = savedForms(DATA_VERSION);
const WHEAT = "goods:wheat";

const withData = (data) => writeNbt(stack("paper", 1, { custom_data: data }));
const boxOf = (inner) => stack("shulker_box", 1, { container: container([inner]) });
const startMirroring = ({ db }) => db.insert(siteValues).values({ name: "mode", value: "mirror" });

test("a plugin deposits with only its key, once for each idempotency key", async () => {
  const world = await createGoodsWorld();
  setCurrentSite(world);
  const ann = await world.join("Ann");
  const offer = await offerOf("wheat", 40);
  const send = () => callRoute(GOODS_ROUTES.depositGoods, ann, offer, "one key");

  expect(await send()).toEqual({ status: 200, body: { asset: WHEAT, amount: 40 } });
  expect(await send()).toEqual({ status: 200, body: { asset: WHEAT, amount: 40 } });
  expect(await world.vault(ann)).toEqual({ [WHEAT]: 40 });
  expect((await callRoute(GOODS_ROUTES.getGoodsItem, "wheat")).body).toMatchObject({
    ...(await offerOf("wheat", 1)),
    material: "minecraft:wheat",
    maxStack: 64,
  });
  const huge = { ...offer, nbt: "A".repeat(2_000_000) };
  expect((await callRoute(GOODS_ROUTES.depositGoods, ann, huge)).body.code).toBe("body_too_large");
});

test("what must stay in the game is refused by name, and nothing is stored", async () => {
  const world = await createGoodsWorld({
    goods: "banned: [tnt]\nmax_kilobytes: 2\nmax_nesting: 1",
  });
  const ann = await world.join("Ann");
  const wheat = await offerOf("wheat");
  const card = stack("paper", 1, { custom_data: { classeur: { asset: "card:nature_cow" } } });
  const cases = [
    ["goods_unreadable", { ...wheat, nbt: `${wheat.nbt.slice(0, 8)}!${wheat.nbt.slice(8)}` }],
    ["goods_unreadable", { ...wheat, nbt: wheat.nbt.slice(0, 24) }],
    ["goods_unreadable", { ...wheat, nbt: "" }],
    ["goods_too_large", await offerOf(await withData({ text: "x".repeat(3000) }))],
    ["goods_too_deep", await offerOf(await writeNbt(boxOf(boxOf(stack("wheat")))))],
    ["goods_cards", await offerOf(await writeNbt(boxOf(card)))],
    ["goods_banned", await offerOf(await writeNbt(boxOf(stack("tnt"))))],
  ];
  setCurrentSite(world);
  const codesFor = async (offer, player = ann) => [
    (await callRoute(GOODS_ROUTES.checkGoods, player, offer)).body.code,
    (await callRoute(GOODS_ROUTES.depositGoods, player, offer)).body.code,
  ];

  expect(await codesFor(wheat, randomUUID())).toEqual(["unknown_player", "unknown_player"]);
  const before = await snapshot(world.db);
  for (const [code, offer] of cases) expect(await codesFor(offer)).toEqual([code, code]);
  const check = (sale) => codeOf(checkGoods(world, world.server, ann, { ...wheat, sale }));
  expect(await check({ price: 5 })).toBe("ok");
  expect(await check({ price: 0.5 })).toBe("invalid_price");
  expect(await snapshot(world.db)).toEqual(before);

  await freeze(world, ann);
  expect(await codesFor(wheat)).toEqual(["account_frozen", "account_frozen"]);
  await freeze(world, ann, false);
  await startMirroring(world);
  expect(await codesFor(wheat)).toEqual(["mirror_mode", "mirror_mode"]);
});

test("a full vault counts what is listed, and refuses deposits but not purchases", async () => {
  const world = await createGoodsWorld({ goods: "vault_slots: 2" });
  const [ann, bob] = [await world.join("Ann", { dust: 50 }), await world.join("Bob")];
  await world.give(ann, "wheat", 60);
  const pearls = await world.give(ann, "ender_pearl", 16);
  await list(world, ann, pearls, 10, 16);

  expect(await codeOf(world.give(ann, "wheat", 5))).toBe("goods_vault_full");
  expect(await codeOf(world.give(ann, "wheat", 4))).toBe("ok");
  await sell(world, bob, ann, await world.give(bob, "stone"), 40);
  expect(await world.vault(ann)).toMatchObject({ "goods:stone": 1 });
  expect(await taxDestroyed(world.db)).toEqual([{ currency: "dust", tax: 2 }]);
});

test("new items are rationed by the day, since claiming one frees no space on the disk", async () => {
  const world = await createGoodsWorld({ goods: "daily_kilobytes: 5\nmax_kilobytes: 4" });
  const ann = await world.join("Ann");
  const book = (letter) => withData({ text: letter.repeat(2000) });
  const asset = await world.give(ann, await book("a"));
  await act(world, claimGoods, ann, { asset, amount: 1 });
  await world.deliverGoods(ann);

  expect(await codeOf(world.give(ann, await book("b")))).toBe("goods_daily_limit");
  expect(await codeOf(world.give(ann, await book("a")))).toBe("ok");
  world.advance(24 * 3_600_000);
  expect(await codeOf(world.give(ann, await book("b")))).toBe("ok");
});

test("a stack that was already taken is never refused, and its id counts once for ever", async () => {
  const world = await createGoodsWorld({ goods: "banned: [wheat]\nvault_slots: 1" });
  setCurrentSite(world);
  const [ann, forgotten] = [await world.join("Ann"), randomUUID()];
  await freeze(world, ann);
  await turnOff(world, "goods");
  await startMirroring(world);
  const taken = async (uuid, more) => ({
    ...{ id: randomUUID(), player: { uuid, name: "Former" }, ...(await offerOf("wheat", 64)) },
    ...more,
  });
  const deposits = [
    await taken(ann),
    await taken(ann, { nbt: "AAECAw==" }),
    await taken(ann, { sale: { price: 10 } }),
    await taken(ann, { uncertain: true }),
    await taken(forgotten),
  ];
  const report = async (list) =>
    (await callRoute(GOODS_ROUTES.reportGoodsDeposits, "", { deposits: list })).body.deposits;

  const first = await report(deposits);
  expect(first).toMatchObject([
    { result: "credited", asset: WHEAT, amount: 64, repeated: false },
    { result: "held", asset: null },
    { result: "credited", sale: { refusal: expect.any(String) } },
    { result: "held", asset: WHEAT },
    { result: "credited" },
  ]);
  world.advance(400 * 24 * 3_600_000);
  const again = await report(deposits.map((one) => ({ ...one, uncertain: !one.uncertain })));
  expect(again).toEqual(first.map((answer) => ({ ...answer, repeated: true })));
  expect([await world.vault(ann), await world.vault(forgotten)]).toEqual([
    { [WHEAT]: 128 },
    { [WHEAT]: 64 },
  ]);
  const kept = (await world.db.select().from(goodsDeposits)).flatMap((row) => row.unreadable ?? []);
  expect(kept).toEqual([Buffer.from([0, 1, 2, 3])]);
  await expectSound(world);
});

test("a reported sale meets the buy orders, lists the rest, and happens once", async () => {
  const world = await createGoodsWorld({ settings: "money: { enabled: false }\n" });
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 100 })];
  await world.give(bob, "wheat");
  await order(world, bob, WHEAT, 10, 4);
  const sold = async (id, count) =>
    (await world.reportTaken(ann, await offerOf("wheat", count), { id, sale: { price: 20 } })).sale;

  const id = randomUUID();
  const matched = { amount: 4, price: 40, tax: 2 };
  expect(await sold(id, 4)).toEqual({ price: 20, currency: "dust", matched });
  expect(await sold(id, 4)).toEqual({ price: 20, currency: "dust", matched });
  expect(await sold(randomUUID(), 9)).toMatchObject({ listing: expect.any(Number) });
  expect(await world.vault(ann)).toEqual({ dust: 38 });
});

test("no way in or out that the core has for cards creates or accepts goods", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 50 })];
  await world.give(ann, "wheat", 10);
  const one = { asset: WHEAT, amount: 1 };
  for (const command of [grantAsset, deposit, withdraw, sendToGame])
    expect(await codeOf(viaServer(world, command, ann, one))).toBe("unknown_asset");

  const { operation } = await sell(world, ann, bob, WHEAT, 20, 10);
  await act(world, claimGoods, bob, { asset: WHEAT, amount: 7 });
  const [{ id }] = await world.deliverGoods(bob);
  const marked = { withdrawal: id, amount: 7 };
  expect(await codeOf(viaServer(world, deposit, bob, marked))).toBe("not_found");

  for (const kind of ["deposit", "dispatch", "withdrawal"])
    expect(await codeOf(reverse(world, (await logOf(world, { kind }))[0].id))).toBe(
      "not_reversible",
    );
  const { shortfall } = await reverse(world, operation);
  expect(shortfall).toEqual([{ player: bob, asset: WHEAT, amount: 7 }]);
  expect([(await world.vault(ann))[WHEAT], (await world.vault(bob))[WHEAT]]).toEqual([
    3,
    undefined,
  ]);
  // The tax on the three copies that came back rounds down to nothing.
  expect(await taxDestroyed(world.db)).toEqual([{ currency: "dust", tax: 1 }]);
  await expectSound(world);
});
