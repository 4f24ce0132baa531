// @module-tag slow
import { expect, test } from "vitest";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import en from "@/lib/modules/goods/messages/en.json";
import { savedForms } from "@/lib/modules/goods/stack/saved-stacks";
import { writeNbt } from "@/module-kit/nbt";
import { placeOrder } from "@/module-kit/site";
import { chatOf, countOn, createLink, hears, until } from "@/test/bridge";
import { createGoodsLink } from "@/test/goods-link";
import { menuOf } from "@/test/menus";
import { turnOff, turnOn } from "@/test/modules";
import { tellNews } from "./talk/news";

const WHEAT = '{id:"minecraft:wheat",count:64}';
const NAME = `<red>"Al'\\ 🐑 &c %x%`;
const BEDROCK = { uuid: "00000000-0000-0000-0009-01f64f65c7c3" };

/** With money off, prices are in dust. */
const createTalkingLink = ({ settings = "", ...options } = {}) =>
  createGoodsLink({
    ...options,
    isChatty: true,
    settings: `money: { enabled: false }\n${settings}`,
  });

/** Types a command, waits for the answer, and returns all that it made the game show. */
const typing = (link, player) => (command, expected) =>
  menuOf(link, player).after(() => player.type(command), expected);

test.for([
  { game: { version: "1.20.5" }, inDialogs: false },
  { game: { version: "1.21.11", flavour: "paper" }, inDialogs: true },
])("on $game.version, one player sells a pickaxe and another buys it", async (options) => {
  const { game, inDialogs } = options;
  const link = await createTalkingLink({ game });
  const [ann, bob] = [await link.join("Ann"), await link.join("Bob")];
  await link.grant(bob, "dust", 300);
  const { stack, text, enchantments } = savedForms(link.game.dataVersion);
  const components = {
    custom_name: text(NAME),
    enchantments: enchantments({ efficiency: 5 }),
    custom_data: { plugin: "its own" },
  };
  ann.holdStack(await writeNbt(stack("diamond_pickaxe", 1, components)));
  const pickaxe = ann.stackIn().text;

  const sold = await typing(link, ann)("/trigger classeur.sell set 250", "On sale for 250 dust");
  expect(sold).toContain(`Diamond Pickaxe “${NAME.replace('"', "'")}”`);
  expect(sold).toContain("You get 238 dust when it sells. [Take it back]");
  expect([ann.stacks, ann.dialog]).toEqual([[], undefined]);

  const menu = menuOf(link, bob, { inDialogs });
  await menu.open();
  await menu.choose("Goods", "Buy goods");
  await menu.choose("Buy goods", "Tools · 1 listing");
  await menu.choose("Tools", "250 dust");
  expect(await menu.choose("Diamond Pickaxe", "Sold by Ann")).toContain("1,561 · Efficiency V");
  await menu.choose("Buy for 250", "Now in your vault");
  await menu.choose("See in my vault", "Claim 1");
  await menu.choose("Claim 1", "Now in your inventory: Diamond Pickaxe");
  expect(bob.stacks.map((one) => one.text)).toEqual([pickaxe]);
  await hears(ann, "Bob bought your Diamond Pickaxe");

  // French is the longest language, and each screen must still fit in one dialog.
  await rememberLanguage(link.world, bob.uuid, "fr");
  await menu.open("Cartes trouvées");
  await menu.choose("Hôtel des ventes", "Dernières annonces");
  await menu.choose("Objets", "Mes objets");
  expect(Boolean(bob.dialog)).toBe(inDialogs);
  bob.hold(bob.stacks[0].slot);
  await menu.choose("Vendre l’objet en main", "sans autre confirmation");
  await menu.after(
    () =>
      inDialogs
        ? bob.press("Mettre en vente", { typed: "9" })
        : bob.type(`${bob.click("classeur.sell")}9`),
    "En vente pour 9 de poussière",
  );
  await link.isQuiet();
});

test("a hurried player loses nothing, and is told why", async () => {
  const link = await createTalkingLink({ settings: "market: { max_listings: 1 }" });
  const ann = await link.join("Ann");
  const [type, menu] = [typing(link, ann), menuOf(link, ann)];
  await type("/trigger classeur.deposit", "Hold the stack in your main hand");
  await type("/trigger classeur.claim", "There are no goods in your vault");
  ann.holdStack('{id:"minecraft:barrier",count:1}');
  await type("/trigger classeur.deposit", "not allowed on the site. It stays with you.");
  ann.holdStack(WHEAT);
  await type("/trigger classeur.sell set -3", "Type a whole number from 1");
  await type("/trigger classeur.sell", "Did you forget the price?");
  ann.setGameMode("creative");
  await type("/trigger classeur.sell set 50", "creative mode");
  ann.setGameMode("survival");
  expect(ann.stackIn().count).toBe(64);

  await type("/trigger classeur.sell set 50", "On sale for 50 dust: 64 × Wheat");
  const takeBack = menu.commandOf("Take it back");
  ann.holdStack(WHEAT);
  await type("/trigger classeur.sell set 60", "It stays with you.");
  await menu.open();
  await menu.choose("Goods", "Deposit what I hold");
  await menu.choose("Deposit what I hold", "Now in your vault: 64 × Wheat");
  await type(takeBack, "No longer on sale");
  await link.holds(ann, { "goods:wheat": 128 });

  // Armour is listed with the inventory before 1.21.5, but takes none of its slots.
  ann.obtainStack('{id:"minecraft:iron_helmet",count:1}', 103);
  ann.fillInventory(1);
  expect(await type("/trigger classeur.claim", "Now in your inventory")).toContain(
    "64 items do not",
  );
  await type("/trigger classeur.claim", "no free slot");
  await link.holds(ann, { "goods:wheat": 64 });

  await link.claim(ann, "goods:wheat", 64);
  await hears(ann, "Your inventory is full");
  for (let tries = 0; tries < 2; tries++) await link.hurry().then(link.polled);
  expect(chatOf(ann).split("Your inventory is full")).toHaveLength(2);

  // Other tests bring about these rarer outcomes, but without the chat.
  for (const kind of ["stopped", "held", "undone", "undeliverable", "would_change", "busy"]) {
    await tellNews(link.running(), ann.uuid, { kind });
    expect(ann.chat.at(-1).text).toContain(en.goods.inGame[kind]);
  }
});

test("a far too low price sells only after a second word, and only that stack", async () => {
  const link = await createTalkingLink();
  const [ann, bob] = [await link.join("Ann", BEDROCK), await link.join("Bob")];
  const type = typing(link, ann);
  const { world } = link;
  await link.grant(bob, "dust", 2000);
  const order = { asset: "goods:wheat", amount: 192, price: 10, currency: "dust" };
  await placeOrder(world, world.asPlayer(bob.uuid), bob.uuid, order);
  for (let sold = 0; sold < 3; sold++) {
    ann.holdStack(WHEAT);
    await type("/trigger classeur.sell set 600", "Sold at once, for 608 dust after tax");
  }
  /** A Bedrock player reads the button's command, and types it. */
  const warn = async () => {
    ann.holdStack(WHEAT);
    const warning = await type("/trigger classeur.sell set 6", "far less than the usual 640 dust");
    expect(ann.stackIn().count).toBe(64);
    return /anyway] (\/trigger classeur set \d{4})/.exec(warning)[1];
  };
  const anyway = await warn();
  ann.holdStack('{id:"minecraft:diamond",count:64}');
  await type(anyway, "The stack has changed");
  expect(ann.stackIn().id).toContain("diamond");
  await type(await warn(), "On sale for 6 dust: 64 × Wheat");
});

test("cards keep their ways, and the module costs an idle server one command a heartbeat", async () => {
  const link = await createLink();
  const { world, game } = link;
  const ann = await link.join("Ann");
  const type = typing(link, ann);
  /** The commands of a few idle heartbeats, without the list of triggers that one of them has. */
  async function idleCommands() {
    const upkeeps = () => game.received.filter((one) => one.includes("objectives list")).length;
    const pass = async (goal) => until(() => expect(upkeeps()).toBeGreaterThanOrEqual(goal));
    await pass(upkeeps() + 2);
    const from = game.received.length;
    await pass(upkeeps() + 2);
    return new Set(game.received.slice(from).map((one) => one.replace(",classeur.claim=0", "")));
  }
  const whileOff = await idleCommands();
  await type("/trigger classeur.deposit", "Hold");
  expect(game.received.join()).not.toMatch(/claim|goods/);

  await turnOn(world, "goods");
  await until(() => expect(game.received.join()).toContain("enable @a classeur.claim"));
  ann.type("/trigger classeur.claim set 0");
  expect(await idleCommands()).toEqual(whileOff.add("scoreboard players enable @a classeur.claim"));
  await type("/trigger classeur.claim", "An admin must check this server");
  await link.send(ann, "card:pig");
  await link.reaches(ann, "done");
  await type("/trigger classeur.sell set 40", "Sell for 40 dust");
  expect(countOn(ann)).toBe(1);

  await turnOff(world, "goods");
  await until(async () =>
    expect(await game.run("scoreboard objectives list")).not.toContain("classeur.claim"),
  );
});
