import { expect, test } from "vitest";
import { findSuspicions } from "@/lib/admin/moderation/suspicions";
import { liveCatalog } from "@/lib/content/config/versions";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { goodsStatus } from "@/lib/modules/goods/custody/servers";
import { setServerGroup } from "@/lib/modules/goods/custody/set-group";
import { claimWhatFits } from "@/lib/modules/goods/menu/claim-what-fits";
import { itemKeeper } from "@/module-kit/site";
import {
  asOperator,
  codeOf,
  COW,
  expectSound,
  fill,
  freeze,
  order,
  reverse,
  viaServer,
} from "@/test/economy";
import { createGoodsWorld, DATA_VERSION } from "@/test/goods";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyWorld, giveReward } from "@/test/skyblock";
import { createMenus } from "@/test/skyblock-menus";
import { runAction } from "../link/actions";
import { recordStatus } from "../link/status";
import { writeStep } from "../menu/steps";
import { walletOf } from "../rewards/wallets";
import { loadSky } from "../store/sky";
import { openBox } from "./box";
import { emptyBox, payPlayer } from "./commands";
import { concernsOfWallets } from "./concerns";
import { readHistory } from "./history";
import { searchPeople } from "./people";

const OFFLINE_UUID = "10920508-d5d8-3eed-93d2-92f193afe7d7";

test("a payment is made once, within limits, and staff can see it and undo it", async () => {
  const settings = "market: { transactions_per_minute: 3 }\n";
  const world = await createSkyWorld({ settings });
  const [ann, bob] = [await world.enlist("Ann"), await world.enlist("Bob", "amber")];
  const pay = (player, amount) => codeOf(world.act(ann, payPlayer, { player, amount }));
  const request = { player: ann, action: "pay", input: { player: "bob", amount: 1250 } };
  const caller = world.asServer();
  const paid = await runAction(world, caller, request);
  expect(await runAction(world, caller, request)).toEqual({ ...paid, player: bob });
  expect((await walletOf(world.db, bob)).coins).toBe(11_250);

  expect(await pay("Ann", 1)).toBe("self_deal");
  expect(await pay("Nobody", 1)).toBe("unknown_player");
  expect(await pay("Bob", 8751)).toBe("insufficient_balance");
  for (const amount of [0, -5, 100_000_001]) expect(await pay("Bob", amount)).toBe("invalid_price");
  await freeze(world, bob);
  expect(await pay("Bob", 1)).toBe("counterparty_frozen");
  await freeze(world, bob, false);
  expect([await pay(bob, 1), await pay(bob, 1), await pay(bob, 1)]).toEqual([
    "ok",
    "ok",
    "rate_limited",
  ]);
  const { pairs } = await findSuspicions(world.db, await liveCatalog(world.db), world.now());
  expect(pairs).toMatchObject([{ giver: { uuid: ann }, taker: { uuid: bob } }]);

  await reverse(world, paid.operation);
  expect((await walletOf(world.db, ann)).coins).toBe(9998);
  await world.publish({}, "market: { allow_transfers: false }");
  expect(await pay("Bob", 1)).toBe("transfers_disabled");
  await world.publish({}, "money: { enabled: false }");
  expect(await pay("Bob", 1)).toBe("money_disabled");
  await turnOff(world, "skyblock");
  expect(await pay("Bob", 1)).toBe("not_found");
});

test("the history adds up to the wallet, and others see a balance that escrow does not change", async () => {
  const world = await createSkyWorld();
  const ann = await world.enlist("P_Ann");
  const cardPlayer = await world.join("P_Card", { money: 500, [COW]: 1 });
  const shy = await world.enlist("P_Shy");
  await world.db.transaction((tx) => updatePlayer(tx, shy, { private: true }));
  await order(world, ann, COW, 300, 2, "money");
  const shown = async () => (await searchPeople(world.db, "p_", 5)).map(({ coins }) => coins);
  expect(await shown()).toEqual([10_000, null, null]);

  await fill(world, cardPlayer, COW, 300, 1, "money");
  await giveReward(world, ann, { credits: 30 });
  for (let paid = 0; paid < 11; paid++) await world.act(ann, payPlayer, { player: shy, amount: 5 });
  const catalog = await liveCatalog(world.db);
  const read = (purse, after) => readHistory(world.db, catalog, ann, { purse, after });
  const first = await read("coins");
  const second = await read("coins", Number(first.next));
  const lines = [...first.lines, ...second.lines];
  expect([first.lines.length, second.next]).toEqual([12, null]);
  expect(lines.slice(-4)).toMatchObject([
    { kind: "transfer", change: -5, other: { uuid: shy } },
    { kind: "fill", change: 0, spentAside: 300, stacks: [{ asset: COW, amount: 1 }] },
    { kind: "order", change: -600, spentAside: 0 },
    { kind: "sky_starting_coins", change: 10_000 },
  ]);
  const total = lines.reduce((sum, { change }) => sum + change, 0);
  expect(total).toBe((await walletOf(world.db, ann)).coins);
  expect((await read("credits")).lines).toMatchObject([{ kind: "sky_quest", change: 30 }]);
});

test("in the game, a payment names its payee and its sum first, and an impostor can make none", async () => {
  const { world, menuFor } = await createMenus();
  const [annId, bobId] = [await world.enlist("Ann"), await world.enlist("<red>Bob", "amber")];
  const [ann, bob] = [menuFor(annId), menuFor(bobId)];
  expect(await ann.take("wallet")).toContain("100.00 coins · 0 credits");
  expect(await ann.press("balances")).toContain("<red>Bob · 100.00 coins");
  expect(await ann.take("payTyped", { typed: 101 })).toContain("You have only 100.00 coins");
  expect(await ann.take("payTyped", { typed: -3 })).toContain("from 1 to 1,000,000");
  await ann.take("payTyped", { typed: 25 });
  expect(await ann.press("Bob")).toContain("Send 25.00 coins to <red>Bob (Amber)?");
  expect(await walletOf(world.db, bobId)).toMatchObject({ coins: 10_000 });
  expect(await ann.press("Send")).toContain("75.00 coins");
  expect(await ann.press("History")).toContain("-25.00 · Transfer · <red>Bob · Jul 15");
  expect(await bob.hear()).toEqual(["Ann sent you 25.00 in money."]);

  const impostor = await world.join("Eve", { money: 500 }, OFFLINE_UUID);
  const eve = menuFor(impostor);
  expect(await eve.take("wallet")).not.toMatch(/Pay a player|History/);
  await eve.take("pay", { player: annId, amount: 500 });
  expect(await walletOf(world.db, impostor)).toMatchObject({ coins: 500 });

  await world.publish({}, "web: { language: EN }\nmoney: { enabled: false }");
  const screens = [
    await ann.take("wallet"),
    await ann.take("payees"),
    await ann.take("history", { purse: "coins" }),
  ];
  expect(screens.join()).not.toMatch(/\d\.00/);
});

test("items wait while they cannot be collected, stay in the host's group, and reach only the host", async () => {
  const world = await createGoodsWorld({ goods: "vault_slots: 1\nbanned: [torch]" });
  await turnOn(world, "skyblock");
  const ann = await world.join("Ann");
  await setServerGroup(world, asOperator(), { id: world.server.id, group: "sky" });
  const empty = () => codeOf(viaServer(world, emptyBox, ann, {}));
  const concerns = async () => (await concernsOfWallets(world, "en")).map(({ href }) => href);
  expect(await empty()).toBe("sky_box_closed");

  await recordStatus(world, world.server, { readiness: "ready" });
  const survival = await world.addServer("survival");
  await world.give(ann, "wheat", 5, { server: survival });
  await turnOff(world, "goods");
  await giveReward(world, ann, { items: { "minecraft:wheat": 70, "minecraft:torch": 8 } });
  expect([await empty(), await concerns()]).toEqual(["sky_box_closed", ["/admin/modules"]]);
  const request = { step: writeStep("emptyBox", {}), tasks: ["goods.claim"] };
  const inGame = () => followMenu(world, world.asServer(), ann, request);
  expect((await inGame()).lines.join()).toContain("module Objets");
  await turnOn(world, "goods");
  expect([await empty(), await concerns()]).toEqual(["sky_box_closed", ["/admin/goods"]]);
  await goodsStatus(world, world.server, { state: "ready", dataVersion: DATA_VERSION });
  expect([(await inGame()).task.name, await concerns()]).toEqual(["goods.claim", []]);

  // A claim in the game sends only what it has just paid.
  const { terms } = itemKeeper().task(world.server.id, { "minecraft:wheat": 6 });
  await viaServer(world, claimWhatFits, ann, { ...terms, freeSlots: 9 });
  const { stacks, underWay } = await openBox(world, await loadSky(world.db, world.now()), ann);
  expect([stacks.map(({ amount }) => amount), underWay]).toEqual([[8, 64], 1]);

  await freeze(world, ann);
  expect(await empty()).toBe("account_frozen");
  await freeze(world, ann, false);
  expect([await empty(), await empty()]).toEqual(["ok", "sky_box_empty"]);
  expect(await world.takeGoods(ann, { server: survival })).toEqual([]);
  expect(await world.deliverGoods(ann)).toMatchObject([
    { material: "minecraft:wheat", amount: 6 },
    { material: "minecraft:torch", amount: 8 },
    { material: "minecraft:wheat", amount: 64 },
  ]);
  expect(await world.vault(ann)).toEqual({ "goods:wheat": 5 });
  await expectSound(world);
});
