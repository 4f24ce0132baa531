import { expect, test } from "vitest";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { keyHashOf } from "@/lib/core/auth/server-keys";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { buyListing } from "@/lib/features/market/buy-listing";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { awaitNotices } from "./await-notices";
import { followMenu } from "./follow-menu";
import { MAX_ROWS } from "./screen";
import { writeStep } from "./steps";

const OFFLINE_UUID = "10920508-d5d8-3eed-93d2-92f193afe7d7";
const GIFTS = { dust: 5000, "card:nature_cow": 3, "pack:nature_pack": 2 };
const HELD = { asset: "card:nature_cow", amount: 1 };
const BIDDING = { startPrice: 5, buyNow: 50, currency: "dust", seconds: 600 };
const LOT = { asset: "pack:nature_pack", amount: 1, ...BIDDING };
const MONEY = "money: { enabled: true }\nshop: { money: { pack_price: 2.5 } }\n";

const textOf = ({ title, lines, rows, buttons }) =>
  [title, ...lines, ...[...rows, ...buttons].map(({ label }) => label)]
    .map((markup) => plainText(parseText(markup)))
    .join("\n");

async function createShopper({ uuid, ...options } = {}) {
  const world = await createWorld(options);
  const alice = await world.join("Alice", GIFTS, uuid);
  const bob = await world.join("Bob", GIFTS);
  await listItem(world, world.asPlayer(bob), bob, { ...HELD, price: 9, currency: "dust" });
  await startAuction(world, world.asPlayer(bob), bob, LOT);
  const follow = (request) => followMenu(world, world.asServer(), alice, request);

  /** Reads every screen that can be reached, and gathers the buttons that would move value. */
  async function explore() {
    const [screens, commits] = [[await follow({}), await follow({ held: HELD, price: 8 })], []];
    const seen = new Set();
    for (const { rows, buttons } of screens) {
      for (const { step, commits: movesValue } of [...rows, ...buttons]) {
        if (!step || seen.has(step)) continue;
        seen.add(step);
        if (movesValue) commits.push(step);
        else screens.push(await follow({ step, held: HELD }));
      }
    }
    return { text: screens.map(textOf).join("\n"), commits };
  }
  return { world, alice, bob, follow, explore };
}

const kindsOf = (commits) => [...new Set(commits.map((step) => JSON.parse(step)[0]))].sort();

test.each(["en", "fr"])(
  "in %s, looking around moves nothing and shows no secret",
  async (locale) => {
    const { world, alice, explore } = await createShopper();
    await rememberLanguage(world, alice, locale);
    await refreshLeaderboards(world);
    const { text, commits } = await explore();
    expect(kindsOf(commits)).toEqual([
      "bid",
      "buyArticle",
      "buyAuction",
      "buyListing",
      "list",
      "open",
      "withdraw",
    ]);
    expect(await world.vault(alice)).toEqual(GIFTS);
    expect(text).toMatch(/[12]\. Alice · 1 car/);
    expect(text).not.toMatch(/Champimeuh|menus\.|[{}\u00a0\u202f]|undefined/);
  },
);

test("no button moves anything for a frozen player, and each says why", async () => {
  const { world, alice, follow, explore } = await createShopper();
  const { commits } = await explore();
  await world.db.transaction((tx) => updatePlayer(tx, alice, { frozen: true }));
  // A stack that was taken from the hand could not be withdrawn again, so no button takes one.
  expect(textOf(await follow({ held: HELD, price: 8 }))).toContain("gelé votre compte");
  for (const step of commits) expect(textOf(await follow({ step }))).toContain("gelé votre compte");
  expect(await world.vault(alice)).toEqual(GIFTS);
});

test("a button carries the price and the tax that were shown", async () => {
  const { world, alice, follow, explore } = await createShopper();
  await rememberLanguage(world, alice, "en");
  const { commits } = await explore();
  await world.publish({}, "shop: { pack_price: 31 }\nmarket: { tax_percent: 50 }");
  const press = async (pattern) =>
    textOf(await follow({ step: commits.find((step) => pattern.test(step)) }));
  expect(await press(/buyArticle.*nature_pack/)).toContain("The price has changed");
  expect(await press(/"list"/)).toContain("This has changed since you opened it");
  expect(await world.vault(alice)).toEqual(GIFTS);
});

test("once money is off, no screen or notice shows any", async () => {
  const { world, alice, bob, explore } = await createShopper({ settings: MONEY });
  await rememberLanguage(world, alice, "en");
  const carol = await world.join("Carol", { money: 1000 });
  const terms = { price: 777, currency: "money" };
  const { id } = await listItem(world, world.asPlayer(alice), alice, { ...HELD, ...terms });
  await listItem(world, world.asPlayer(bob), bob, { ...HELD, ...terms });
  await buyListing(world, world.asPlayer(carol), carol, { listing: id, ...terms });
  const site = { ...world, live: await liveHubOf(world.db) };
  const caller = { actor: world.server, keyHash: await keyHashOf(world.db, world.server.id) };
  const notice = async () =>
    (await awaitNotices(site, caller, { players: [{ uuid: alice }] })).notices[0].text;
  expect((await explore()).text).toContain("Buy for 2.50 in money");
  expect(await notice()).toContain("7.39 in money");

  await world.publish({}, "money: { enabled: false }");
  expect((await explore()).text).not.toContain("money");
  expect(await notice()).toContain("amount hidden");
});

test("the board of firsts leaves out a collection that has become secret", async () => {
  const pig = { group: "farm", number: 1, name: "Pig", entity: "PIG" };
  const filesWith = (card) => ({
    groups: "farm: { name: Hush }",
    cards: JSON.stringify({ pig: card }),
    boosters: "{}",
  });
  const world = await createWorld({ files: filesWith(pig) });
  await world.join("Bob", { "card:pig": 1 });
  const alice = await world.join("Alice");
  await refreshLeaderboards(world);
  const step = writeStep("leaderboard", { board: "firsts" });
  const board = async () => textOf(await followMenu(world, world.asServer(), alice, { step }));
  expect(await board()).toContain("Hush · Bob");
  await world.publish(filesWith({ ...pig, secret: true }));
  expect(await board()).not.toMatch(/Hush|Bob/);
});

test("the menu warns of a far price, buys one of a stack, and sells to an order", async () => {
  const { world, alice, bob, follow } = await createShopper();
  await rememberLanguage(world, alice, "en");
  const asBob = (command, terms) =>
    command(world, world.asPlayer(bob), bob, { ...HELD, currency: "dust", ...terms });
  const press = async ({ buttons }, label) =>
    textOf(await follow({ step: buttons.find((one) => one.label.includes(label)).step }));

  const { id } = await asBob(listItem, { amount: 2, price: 100, divisible: true });
  const listing = await follow({ step: writeStep("listing", { id }) });
  expect(textOf(listing)).toContain("Careful: 100 dust is far more than the usual 20 dust.");
  expect(await press(listing, "Buy one for 50 dust")).toContain("Bought!");

  await asBob(placeOrder, { price: 40 });
  expect(textOf(await follow({ held: HELD, price: 41 }))).toContain("Careful: 41 dust");
  const offer = await follow({ held: HELD, price: 8 });
  expect(textOf(offer)).toContain("Buy orders take it at once for 40 dust.");
  expect(await press(offer, "Sell for 40 dust")).toContain("Sold at once, for 38 dust after tax");
  expect(await world.vault(alice)).toMatchObject({ dust: 4988, [HELD.asset]: 3 });
});

test("a list of listings says so when it is cut short", async () => {
  const settings = "market: { max_listings: 50, transactions_per_minute: 50 }";
  const { world, follow } = await createShopper({ settings });
  const carol = await world.join("Carol", { [HELD.asset]: MAX_ROWS });
  for (let listed = 0; listed < MAX_ROWS; listed++)
    await listItem(world, world.asPlayer(carol), carol, { ...HELD, price: 9, currency: "dust" });
  const { rows, lines } = await follow({ step: writeStep("listings", { filter: "all" }) });
  expect([rows.length, lines.at(-1)]).toEqual([MAX_ROWS, expect.stringContaining(`${MAX_ROWS}`)]);
});

test("someone who may have taken the name can only look and open packs", async () => {
  const { world, alice, follow, explore } = await createShopper({ uuid: OFFLINE_UUID });
  expect(kindsOf((await explore()).commits)).toEqual(["open"]);
  await world.publish({}, "web: { offline_login: true }");
  const { commits } = await explore();
  expect(kindsOf(commits)).toHaveLength(7);
  await world.publish();
  for (const step of commits.filter((one) => !one.startsWith('["open"')))
    expect(textOf(await follow({ step }))).toContain("ne vérifie pas les comptes");
  expect(await world.vault(alice)).toEqual(GIFTS);
});

test("a mirror's menu has only the binder and the leaderboards", async () => {
  const world = await createWorld();
  await chooseMode(world, OPERATOR, "mirror");
  const alice = await world.join("Alice");
  const follow = (request) => followMenu(world, world.asServer(), alice, request);
  const { buttons } = await follow({});
  expect(buttons.map(({ label }) => label)).toEqual([
    "Classeur",
    "Classements",
    "Se connecter au site",
  ]);
  expect((await follow({ held: HELD, price: 5 })).buttons.some(({ deposits }) => deposits)).toBe(
    false,
  );
});

test("a step that no button carried, and a caller that is no server, are refused", async () => {
  const { world, alice, follow } = await createShopper();
  for (const step of ["{", '["constructor",{}]', '["withdraw",{"asset":"dust","amount":1}]'])
    await expect(follow({ step })).rejects.toEqual(refusal("invalid_input"));
  await expect(followMenu(world, world.asPlayer(alice), alice, {})).rejects.toEqual(
    refusal("forbidden"),
  );
});
