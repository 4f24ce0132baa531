import { expect, test } from "vitest";
import { logCsv } from "@/lib/admin/moderation/log-csv";
import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { startGiveaway } from "@/lib/admin/outreach/giveaways";
import { liveCatalog } from "@/lib/content/config/versions";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { claimGoods } from "@/lib/modules/goods/custody/claim";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import * as economy from "@/test/economy";
import { act, asOperator, codeOf, expectSound, logOf, noticesOf, reverse } from "@/test/economy";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld, giveReward } from "@/test/skyblock";
import { runAction } from "../link/actions";
import { movePlayer } from "../staff/move-player";
import { concernsOfWallets } from "../wallet/concerns";
import { CREDITS } from "./names";
import { grantLateCoins } from "./starting-coins";
import { startingCoins } from "./tables";
import { walletOf } from "./wallets";

const CASH_OUTS = "money: { economy: { plugin: ESSENTIALSX } }\n";

test("a reward is paid without its vanished pack, reads well in the log, and can be reversed", async () => {
  const world = await createSkyWorld();
  const ann = await world.join("Ann");
  const items = { "minecraft:torch": 16, "create:zinc_ingot": 2, "minecraft:air": 1 };
  const reward = { credits: 25, items, packs: { usual: 1, gone: 2 } };
  await giveReward(world, ann, reward, { kind: "sky_milestone", detail: { island: 3, level: 5 } });
  const { [CREDITS]: credits, "goods:torch": torches, ...others } = await world.vault(ann);
  expect([credits, torches]).toEqual([25, 16]);
  expect(Object.entries(others).sort()).toEqual([
    [expect.stringMatching(/^goods:create_zinc_ingot-/), 2],
    [economy.PACK, 1],
  ]);
  expect(await noticesOf(world, ann)).toMatchObject([{ kind: "sky_reward_cut" }]);

  const query = { kind: "all", item: "Crédits" };
  let csv = "";
  for await (const piece of logCsv(world.db, await liveCatalog(world.db), query)) csv += piece;
  expect(csv).toContain(
    '"Level 5 of island 3 · Not paid, since it no longer exists: 1 × minecraft:air, 2 × gone"',
  );
  expect(csv).toContain("credits:skyblock: Credits");
  expect(await logOf(world, { kind: "all", item: "dirt" })).toEqual([]);

  await turnOff(world, "skyblock");
  const [{ id }] = await logOf(world, query);
  expect((await reverse(world, id)).shortfall).toEqual([]);
  expect(await world.vault(ann)).toEqual({});
  await expectSound(world);
});

test("no way of moving value takes credits from one player to another, or makes any", async () => {
  const world = await createSkyWorld();
  await turnOn(world, "goods");
  const funds = { dust: 100, money: 1000, [economy.COW]: 1 };
  const [ann, bob] = [await world.join("Ann", funds), await world.join("Bob", funds)];
  await giveReward(world, ann, { credits: 50 });
  const stack = { asset: CREDITS, amount: 5 };
  const terms = { ...stack, price: 10, currency: "dust" };
  const viaServer = (command, input = stack) => economy.viaServer(world, command, ann, input);
  const { id: trade } = await act(world, requestTrade, ann, { partner: bob });
  await economy.step(world, bob, trade, "accept");
  const lot = { ...terms, startPrice: 5, seconds: 600 };
  const gift = { texts: { en: "A gift", fr: "Un cadeau" }, stacks: [stack] };
  const carol = await world.join("Carol");

  const ways = {
    offer: ["not_tradable", () => act(world, requestTrade, ann, { partner: carol, give: [stack] })],
    ask: ["unknown_asset", () => act(world, requestTrade, carol, { partner: ann, ask: [stack] })],
    addToTrade: ["not_tradable", () => economy.step(world, ann, trade, "give", { items: [stack] })],
    list: ["not_tradable", () => economy.list(world, ann, CREDITS, 10)],
    order: ["not_tradable", () => economy.order(world, bob, CREDITS, 10)],
    fill: ["not_tradable", () => economy.fill(world, ann, CREDITS, 10)],
    auction: ["not_tradable", () => act(world, startAuction, ann, lot)],
    asAPrice: ["invalid_input", () => economy.list(world, bob, economy.COW, 10, 1, CREDITS)],
    withdraw: ["unknown_asset", () => viaServer(withdraw)],
    deposit: ["unknown_asset", () => viaServer(deposit)],
    sendToGame: ["unknown_asset", () => viaServer(sendToGame)],
    claimAsGoods: ["unknown_asset", () => viaServer(claimGoods)],
    grant: ["unknown_asset", () => viaServer(grantAsset)],
    giveaway: ["unknown_asset", () => startGiveaway(world, asOperator(), gift)],
    shop: ["not_for_sale", () => viaServer(buyFromShop, terms)],
    recycle: ["not_a_card", () => viaServer(recycleCards, { cards: [stack] })],
  };
  for (const [way, [code, attempt]] of Object.entries(ways))
    expect(await codeOf(attempt()), way).toBe(code);

  // A payment moves coins, whatever else it is told.
  const payment = { ...stack, currency: CREDITS, purse: "credits", to: bob, player: bob };
  await viaServer(transferMoney, payment);
  await runAction(world, world.asServer(), { player: ann, action: "pay", input: payment });
  const follow = (to, input) =>
    followMenu(world, world.asServer(), ann, { step: JSON.stringify([to, input]) });
  await follow("skyblock.pay", payment);
  for (const to of ["list", "withdraw", "goods.fill", "goods.send"])
    await codeOf(follow(to, { ...terms, minReceived: 0, freeSlots: 9 }));

  expect(await walletOf(world.db, ann)).toEqual({ coins: 985, credits: 50 });
  expect(await walletOf(world.db, bob)).toEqual({ coins: 1015, credits: 0 });
  expect(await logOf(world, { kind: "all", item: CREDITS })).toHaveLength(1);

  // Staff can destroy credits, and undoing that gives them back to the same player.
  const { operation } = await removeAsset(world, asOperator(), ann, { ...stack, reason: "Abuse" });
  await reverse(world, operation);
  expect((await walletOf(world.db, ann)).credits).toBe(50);
  await expectSound(world);
});

const coinsOf = (world, ...players) =>
  Promise.all(players.map(async (player) => (await walletOf(world.db, player)).coins));

test("the starting coins are granted once, by any way into a faction", async () => {
  const world = await createSkyWorld();
  const { player: ann } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  const cat = await world.join("Cat");
  await world.act(cat, "setBorder");
  await grantLateCoins(world);
  expect(await coinsOf(world, ann, bob, cat)).toEqual([10_000, 10_000, 0]);

  const [{ id }] = await logOf(world, { kind: "sky_starting_coins", player: bob });
  await reverse(world, id);
  const move = { player: bob, faction: "amber", fate: "leave", reason: "Asked for it" };
  await movePlayer(world, asOperator(), move);
  await turnOff(world, "skyblock");
  await turnOn(world, "skyblock");
  await world.act(bob, "chooseFaction", { faction: "amber" });
  await grantLateCoins(world);
  expect(await coinsOf(world, ann, bob)).toEqual([10_000, 0]);

  // This is how a site stands whose players chose their faction before there were coins.
  await world.db.delete(startingCoins);
  await Promise.all([grantLateCoins(world), grantLateCoins(world)]);
  expect(await coinsOf(world, ann, bob, cat)).toEqual([20_000, 10_000, 0]);
  await expectSound(world);
});

test("the coins wait for money to be on, and once withheld only the admin's consent pays them", async () => {
  const world = await createSkyWorld({ settings: "money: { enabled: false }\n" });
  const concerns = async () =>
    (await concernsOfWallets(world, "en")).map(({ text }) => text).join();
  const publish = async (settings, skyblock = "") => {
    await world.publish({ "skyblock.yml": skyblock }, settings);
    await grantLateCoins(world);
  };
  const ann = await world.enlist("Ann");
  await grantLateCoins(world);
  expect(await coinsOf(world, ann)).toEqual([0]);
  expect(await concerns()).toContain("while money is turned off");
  await publish("");
  expect(await noticesOf(world, ann)).toMatchObject([{ kind: "sky_coins_granted", price: 10_000 }]);

  await publish(CASH_OUTS);
  const bob = await world.enlist("Bob");
  await publish("");
  const cat = await world.enlist("Cat");
  expect(await coinsOf(world, ann, bob, cat)).toEqual([10_000, 0, 10_000]);
  expect(await concerns()).toContain("of 1 player are withheld");

  await publish(CASH_OUTS, "starting_coins: 0");
  const dan = await world.enlist("Dan");
  expect(await concerns()).not.toContain("withheld");
  await publish(CASH_OUTS, "coins_with_cash_outs: true\nstarting_coins: 7");
  await grantLateCoins(world);
  const eve = await world.enlist("Eve");
  expect(await coinsOf(world, ann, bob, dan, eve)).toEqual([10_000, 700, 0, 700]);
});

test("in a mirror, a player can choose a faction, and their coins wait", async () => {
  const world = await createSkyWorld();
  await chooseMode(world, OPERATOR, "mirror");
  const ann = await world.enlist("Ann");
  await grantLateCoins(world);
  expect(await coinsOf(world, ann)).toEqual([0]);
  await chooseMode(world, OPERATOR, "own");
  await grantLateCoins(world);
  expect(await coinsOf(world, ann)).toEqual([10_000]);
});
