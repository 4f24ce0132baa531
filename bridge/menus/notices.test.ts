import { expect, test } from "vitest";
import { markRead } from "@/lib/core/inbox/inbox";
import { buyListing } from "@/lib/features/market/buy-listing";
import { fillOrders } from "@/lib/features/market/fill-orders";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { setWish } from "@/lib/features/market/wishlist";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { chatOf, createLink, hears } from "@/test/bridge";
import { menuOf } from "@/test/menus";

const PIG = { asset: "card:pig", amount: 1, currency: "dust" };

async function createMarket() {
  const link = await createLink();
  const [alice, bob] = [await link.join("Alice"), await link.join("<red>Bob")];
  for (const player of [alice, bob]) {
    await link.grant(player, "dust", 1000);
    await link.grant(player, "card:pig", 10);
  }
  const act = ({ uuid }, command, input) =>
    command(link.world, link.world.asPlayer(uuid), uuid, input);
  async function sell(price) {
    const { id } = await act(alice, listItem, { ...PIG, price });
    await act(bob, buyListing, { listing: id, price, currency: "dust" });
  }
  /** Returns once the bridge has told Bob something, and so has had its chance to tell Alice. */
  async function passTime(price) {
    await act(bob, placeOrder, { ...PIG, price });
    await act(alice, fillOrders, { ...PIG, price });
    await hears(bob, `for ${price} dust`);
  }
  await link.polled();
  return { link, alice, bob, act, sell, passTime };
}

const timesHeard = (player, text) => chatOf(player).split(text).length - 1;

test("a sale, a filled order, a trade request and a wish each come once, with a button", async () => {
  const { link, alice, bob, act, sell, passTime } = await createMarket();
  const menu = menuOf(link, alice);
  await sell(100);
  await hears(alice, "<red>Bob bought your Pig. You got 95 dust. [Menu]");
  await menu.choose("Menu", "You have 1,095 dust");

  await act(alice, placeOrder, { ...PIG, price: 7 });
  await act(bob, fillOrders, { ...PIG, price: 7 });
  await hears(alice, "<red>Bob filled your buy order: Pig, for 7 dust. [See]");
  await menu.choose("See", "In your vault: 10");

  const { id } = await act(bob, requestTrade, { partner: alice.uuid });
  await hears(alice, "<red>Bob asks to trade. [Answer]");
  expect(alice.click("Answer")).toBe(`${link.world.siteUrl}/trades/${id}`);

  await act(alice, setWish, { asset: "card:pig", wished: true });
  await act(bob, listItem, { ...PIG, price: 12 });
  await hears(alice, "On your wishlist: <red>Bob sells Pig for 12 dust. [See]");
  await menu.choose("See", "Pig · 12 dust");
  await passTime(3);
  expect(timesHeard(alice, "<red>Bob ")).toBe(4 + timesHeard(alice, "Bob joined"));
});

test("a player who joins gets one line for what they missed, and have not read on the site", async () => {
  const { link, alice, bob, act, sell, passTime } = await createMarket();
  alice.quit();
  await link.polled();
  await sell(1);
  await act(alice, markRead, { upTo: 1_000_000 });
  await sell(2);
  await sell(3);
  await act(bob, requestTrade, { partner: alice.uuid });
  link.game.join("Alice");
  await hears(alice, "News for you: 2 sales, 1 trade request. [See]");
  await passTime(4);
  alice.quit();
  await link.polled();
  link.game.join("Alice");
  await link.polled();
  await passTime(5);
  expect([timesHeard(alice, "News for you"), timesHeard(alice, "bought your")]).toEqual([1, 0]);
});

test("a player turns notices off and on again from the menu", async () => {
  const { link, alice, sell, passTime } = await createMarket();
  const menu = menuOf(link, alice);
  await menu.open();
  await menu.choose("Settings", "Turn notices off");
  await menu.choose("Turn notices off", "Notices are off");
  await sell(100);
  await passTime(3);
  expect(chatOf(alice)).not.toContain("bought your");
  await menu.choose("Turn notices on", "announced in your chat");
  await sell(200);
  await hears(alice, "You got 190 dust");
});

test("a notice survives a lost answer, and reaches a player on the death screen", async () => {
  const { link, alice, sell, passTime } = await createMarket();
  alice.die();
  link.api.failOnce("drop-answer", /game-notices/);
  await passTime(3);
  await sell(100);
  await hears(alice, "You got 95 dust");
  await passTime(4);
  expect(timesHeard(alice, "You got 95 dust")).toBe(1);
});
