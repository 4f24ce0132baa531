import { expect, test } from "vitest";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { keyHashOf } from "@/lib/core/auth/server-keys";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { awaitNotices } from "@/lib/link/game-commands/menus/await-notices";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { buyListing, listItem, placeOrder, startAuction } from "@/module-kit/site";
import { createGoodsWorld, DATA_VERSION } from "@/test/goods";
import { turnOff } from "@/test/modules";
import { liveHubOf } from "@/test/world";
import { goodsStatus } from "../custody/servers";
import { goodsServers } from "../tables";
import { writeStep } from "./steps";

const OFFLINE_UUID = "10920508-d5d8-3eed-93d2-92f193afe7d7";
const TASKS = ["goods.deposit", "goods.sell", "goods.claim"];

const read = (markup) => plainText(parseText(markup));
const textOf = ({ title, lines, rows, buttons }) =>
  [title, ...lines, ...[...rows, ...buttons].map(({ label }) => label)].map(read).join("\n");
const nameOf = (step) => JSON.parse(step)[0];

/** Bob sells iron, auctions gold and wants wheat. Ann has wheat, sells some, and wants apples. */
async function createMarket({ uuid, ...options } = {}) {
  const world = await createGoodsWorld(options);
  await goodsStatus(world, world.server, { state: "ready", dataVersion: DATA_VERSION });
  const ann = await world.join("Ann", { dust: 1000 }, uuid);
  const bob = await world.join("Bob", { dust: 1000 });
  await rememberLanguage(world, ann, "en");
  const act = (player, command, terms) =>
    command(world, world.asPlayer(player), player, { currency: "dust", ...terms });
  const wheat = await world.give(ann, "wheat", 64);
  await act(bob, listItem, { asset: await world.give(bob, "iron_ingot", 8), amount: 8, price: 40 });
  const lot = { asset: await world.give(bob, "gold_ingot"), amount: 1 };
  await act(bob, startAuction, { ...lot, startPrice: 5, buyNow: 50, seconds: 600 });
  await act(bob, placeOrder, { asset: wheat, amount: 20, price: 5 });
  await act(ann, listItem, { asset: wheat, amount: 4, price: 100 });
  await act(ann, placeOrder, { asset: "goods:apple", amount: 10, price: 3 });

  const follow = (request, caller = world.asServer()) =>
    followMenu(world, caller, ann, { tasks: TASKS, ...request });
  const take = (to, terms, caller) => follow({ step: writeStep(to, terms) }, caller);
  const press = ({ rows, buttons }, label) =>
    follow({ step: [...rows, ...buttons].find((one) => read(one.label).includes(label)).step });

  /** Reads every screen that can be reached, and gathers the buttons that would move value. */
  async function explore(request) {
    const [screens, commits, seen] = [[await follow(request)], [], new Set()];
    for (const { rows, buttons } of screens)
      for (const { step, commits: movesValue } of [...rows, ...buttons]) {
        if (!step || seen.has(step) || /^(shop|leaderboard)$/.test(nameOf(step))) continue;
        seen.add(step);
        if (movesValue) commits.push(step);
        else screens.push(await follow({ ...request, step }));
      }
    return { text: screens.map(textOf).join("\n"), commits, names: [...seen].map(nameOf) };
  }
  return { world, ann, bob, act, follow, take, press, explore };
}

test("looking around moves nothing, and shows only what this bridge can serve", async () => {
  const { world, ann, explore, take } = await createMarket();
  const before = await world.vault(ann);
  await rememberLanguage(world, ann, "fr");
  const { text, commits } = await explore();
  expect([...new Set(commits.map(nameOf))].sort()).toEqual([
    ...["bid", "buyAuction", "buyListing"],
    ...["goods.cancelListing", "goods.cancelOrder", "goods.deposit", "goods.fill"],
  ]);
  expect(text).toContain("8 × Lingot de fer · 40 de poussière");
  expect(text).not.toMatch(/goods[.:]|menus\.|[{}\u00a0\u202f]|undefined/);
  expect(await world.vault(ann)).toEqual(before);

  const released = await explore({ tasks: undefined });
  expect(released.names).toContain("buyListing");
  expect(released.names.filter((name) => /deposit|claim/.test(name))).toEqual([]);
  expect(released.text).toContain("Prenez d’abord en main une carte");

  await turnOff(world, "goods");
  expect((await explore()).names.filter((name) => name.startsWith("goods"))).toEqual([]);
  expect(textOf(await take("hall", {}))).toContain("désactivée");
  // A stack that was taken just before is still credited, and its owner must hear of it.
  expect(textOf(await take("credited", { asset: "goods:wheat", amount: 2 }))).toContain("2 × Blé");
});

test("a player buys, fills an order and cancels, and the others are told by name", async () => {
  const { world, ann, bob, follow, press } = await createMarket();
  const walk = async (...labels) => {
    let screen = await follow({});
    for (const label of ["Goods", ...labels]) screen = await press(screen, label);
    return textOf(screen);
  };
  expect(await walk("Buy goods", "Ores and minerals · 1 listing", "Iron", "Back")).toContain(
    "Ores",
  );
  expect(await walk("Buy goods", "Ores", "Iron", "Buy for 40", "See in my")).toContain("Claim 8");
  expect(
    await walk("Buy orders", "Wheat · 5 dust each in your vault", "Sell 20, get 95"),
  ).toContain("Sold at once, for 95 dust after tax: 20 × Wheat");
  expect(await walk("My listings", "Selling 4 × Wheat", "Take it back")).toContain("4 × Wheat");
  await walk("My listings", "Buying 10 × Apple", "Cancel the order");
  expect(await world.vault(ann)).toEqual({ dust: 1055, "goods:wheat": 44, "goods:iron_ingot": 8 });

  await rememberLanguage(world, bob, "en");
  const site = { ...world, live: await liveHubOf(world.db) };
  const caller = { actor: world.server, keyHash: await keyHashOf(world.db, world.server.id) };
  const { notices } = await awaitNotices(site, caller, { players: [{ uuid: bob }] });
  expect(notices.map(({ text }) => read(text))).toEqual([
    "Ann bought your 8 × Iron Ingot. You got 38 dust.",
    "Ann filled your buy order: 20 × Wheat, for 100 dust.",
  ]);
});

test("a claim sends the newest goods that fit, and only those that this server can give", async () => {
  const { world, ann, take } = await createMarket();
  await world.give(ann, "ender_pearl", 16);
  await world.give(ann, "ender_pearl", 16);
  await world.give(ann, "mace", 1, { dataVersion: DATA_VERSION + 1 });
  await world.give(ann, "stone", 3);
  await world.db.update(goodsServers).set({ dataVersion: DATA_VERSION });

  const caller = world.asServer();
  const first = textOf(await take("send", { freeSlots: 2 }, caller));
  expect(first).toContain("On its way to your inventory: 3 × Stone, 16 × Ender Pearl\n76 items do");
  expect(first).toContain("1 item stays in your vault. This item comes from a newer version");
  // The bridge repeats a call whose answer was lost.
  expect(textOf(await take("send", { freeSlots: 2 }, caller))).toBe(first);
  // The same two slots are still free, but the first claim is about to fill them.
  expect(textOf(await take("send", { freeSlots: 2 }))).toContain("no free slot");
  expect((await world.takeGoods(ann)).map(({ amount }) => amount)).toEqual([3, 16]);

  await world.db.update(goodsServers).set({ group: "island" });
  expect(textOf(await take("send", { freeSlots: 36 }))).toContain("another group of servers");
  expect(textOf(await take("listings", {}))).toContain("Nothing is on sale");
  expect(await world.vault(ann)).toMatchObject({ "goods:wheat": 60, "goods:ender_pearl": 16 });
});

test("a large vault lists its newest goods and its categories, and a failed sale says where the stack is", async () => {
  const { world, ann, take, press } = await createMarket();
  const woods = ["oak", "birch", "spruce", "jungle", "acacia", "cherry"];
  for (const wood of woods)
    for (const part of ["planks", "stairs"]) await world.give(ann, `${wood}_${part}`);
  const vault = await take("vault", {});
  expect(vault.rows.map(({ label }) => read(label))).toEqual([
    ...["Cherry Stairs", "Cherry Planks", "Acacia Stairs"],
    ...["Food and crops · 1 kind", "Building · 12 kinds"],
  ]);
  expect((await press(vault, "Building")).rows).toHaveLength(12);

  const sale = { refusal: "too_many_listings" };
  expect(textOf(await take("credited", { asset: "goods:wheat", amount: 60, sale }))).toMatch(
    /not put on sale\. .*listings.*\nNow in your vault: 60 × Wheat\nSend to my inventory/,
  );
});

test("a typed price is whole money, or dust while money is off, and a low one needs a second word", async () => {
  const settings = "money: { enabled: false }";
  const { world, ann, bob, act, take, press } = await createMarket({ settings });
  const saleAt = async (typed) => (await take("offer", { typed })).task?.terms.sale;
  expect(await saleAt(250)).toEqual({ price: 250, currency: "dust" });
  expect([await saleAt(-3), await saleAt(1_000_001)]).toEqual([undefined, undefined]);

  const asset = await world.give(bob, "diamond", 3);
  for (let sold = 0; sold < 3; sold++) {
    const { id } = await act(bob, listItem, { asset, amount: 1, price: 100 });
    await act(ann, buyListing, { listing: id, price: 100 });
  }
  const stack = { asset, amount: 10, currency: "dust" };
  expect((await take("weighPrice", { ...stack, price: 900 })).task).toBeDefined();
  const warning = await take("weighPrice", { ...stack, price: 100 });
  expect(warning.task).toBeUndefined();
  expect(textOf(warning)).toContain("100 dust is far less than the usual 1,000 dust");
  expect((await press(warning, "anyway")).task.terms.confirmed).toEqual({ asset, amount: 10 });

  await world.publish({}, "money: { enabled: true }");
  expect(await saleAt(250)).toEqual({ price: 25_000, currency: "money" });
  await world.db.transaction((tx) => updatePlayer(tx, ann, { frozen: true }));
  expect(textOf(await take("offer", { typed: 250 }))).toContain("frozen");
  expect(textOf(await take("send", { freeSlots: 9 }))).toContain("frozen");
});

test("someone who may have taken the name can neither sell nor claim", async () => {
  const { world, ann, explore, take } = await createMarket({ uuid: OFFLINE_UUID });
  const before = await world.vault(ann);
  expect((await explore()).names.filter((name) => name.startsWith("goods"))).toEqual([]);
  const stack = { asset: "goods:wheat", amount: 1 };
  const sale = { ...stack, price: 1, currency: "dust" };
  for (const [to, terms] of [
    ["offer", { typed: 5 }],
    ["sellAnyway", sale],
    ["send", { freeSlots: 9 }],
    ["fill", { ...sale, minReceived: 0 }],
    ["takeBack", { id: 2 }],
  ])
    expect(textOf(await take(to, terms))).toContain("does not check accounts");
  expect(textOf(await take("credited", stack))).toContain("Now in your vault: Wheat");
  expect(await world.vault(ann)).toEqual(before);
});
