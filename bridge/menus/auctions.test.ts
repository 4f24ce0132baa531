// @module-tag slow
import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { addMs, HOUR_MS } from "@/lib/platform/base/time";
import { chatOf, createLink, hears } from "@/test/bridge";
import { menuOf } from "@/test/menus";

async function createAuction(game, terms = {}) {
  const link = await createLink({ game });
  const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
  const seller = await link.join("<red>Sam", { op: true });
  for (const bidder of [alice, bob]) await link.grant(bidder, "dust", 900_000);
  await link.grant(seller, "card:pig", 1);
  const act = ({ uuid }, command, input) =>
    command(link.world, link.world.asPlayer(uuid), uuid, input);
  const lot = { asset: "card:pig", amount: 1, currency: "dust", seconds: 600 };
  const { id } = await act(seller, startAuction, { ...lot, startPrice: 100_000, ...terms });
  return {
    link,
    alice,
    bob,
    seller,
    id,
    bid: (who, max) => act(who, placeBid, { auction: id, max }),
  };
}

async function openAuction(menu) {
  await menu.open();
  await menu.choose("Auction house", "My bids");
  await menu.choose("Auctions", "Pig · 100,000 dust · ");
  return menu.choose("Pig", "no bid");
}

test.each([
  { game: { version: "1.20.5" }, inDialogs: false },
  { game: { version: "26.3" }, inDialogs: true },
])(
  "on $game.version, a player bids in secret, is outbid, and wins",
  async ({ game, inDialogs }) => {
    const { link, alice, bob, seller, id, bid } = await createAuction(game);
    const menu = menuOf(link, alice, { inDialogs });
    await rememberLanguage(link.world, bob.uuid, "fr");
    await openAuction(menu);
    expect(menu.commandOf("Another amount")).toContain(`/market/auctions/${id}`);
    await menu.choose("Bid up to 150,000 dust", "You lead at 100,000 dust.");
    await link.holds(alice, { dust: 750_000 });
    expect(await menu.choose("See the auction", "Raise my maximum")).not.toContain("150,000");

    await bid(bob, 200_000);
    await hears(
      alice,
      "Bob outbid you on Pig, now at 157,500 dust. Your funds are back. [Bid again]",
    );
    if (inDialogs) alice.press(alice.dialog.buttons.at(-1).label);
    await menu.after(() => alice.click("Bid again"), "You were outbid.");
    await menu.choose("Bid up to 165,375 dust", "An earlier maximum is at least as high");
    await menu.choose("See the auction", "3 bids");
    await menu.choose("Bid up to 280,000 dust", "You lead at 210,000 dust.");
    await hears(bob, "Alice a surenchéri sur Pig, désormais à 210 000 de poussière.");

    await closeAuctions({ ...link.world, now: () => addMs(link.world.now(), HOUR_MS) });
    await hears(alice, "You won Pig for 210,000 dust. It is in your vault.");
    await hears(seller, "Alice won your auction of Pig. You got 199,500 dust.");
    await link.holds(alice, { dust: 690_000, "card:pig": 1 });

    // The seller is an operator, so the game repeats every trigger to them, as it does to its log.
    const log = await readFile(path.join(link.game.dir, "logs/latest.log"), "utf8");
    for (const echo of [chatOf(seller), log]) {
      expect(echo).toContain("[Alice: Triggered [classeur] (set value to ");
      expect(echo).not.toMatch(/\b(150|280),?000\b/);
    }
  },
);

test("a button for a price that has moved takes nothing, and leads back to the auction", async () => {
  const { link, alice, bob, bid } = await createAuction(undefined, { buyNow: 300_000 });
  const menu = menuOf(link, alice);
  expect(await openAuction(menu)).toContain("Sold by <red>Sam");
  await bid(bob, 500_000);
  await menu.choose("Buy now for 300,000 dust", "Too late: someone has bid");
  expect(await menu.choose("See the auction", "1 bid")).not.toContain("Buy now");
  await bid(await link.world.join("Cleo", { dust: 400_000 }).then((uuid) => ({ uuid })), 400_000);
  await menu.choose("Bid up to 105,000 dust", "Your maximum is too low");
  await link.holds(alice, { dust: 900_000 });
});
