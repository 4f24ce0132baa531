import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { auction, bid, createSaleroom, endAuctions, LOT, viewAuction } from "@/test/auctions";
import {
  act,
  codeOf,
  COW,
  expectSound,
  HOUR,
  list,
  noticesOf,
  PIG,
  snapshot,
} from "@/test/economy";
import { ENGINES, refusal } from "@/test/world";
import { loadMedians } from "../prices";
import { setWish } from "../wishlist";
import { browseAuctions } from "./browse-auctions";
import { buyNow } from "./buy-now";
import { cancelAuction } from "./cancel-auction";
import { closeAuctions } from "./close-auctions";
import { auctionsOf, bidsOf } from "./own-auctions";
import { contest, minimumBid } from "./rules";

test.each([
  [105, false, 111],
  [150, false, 158],
  [195, false, 200],
  [200, false, 200],
  [201, true, 201],
  [210, true, 210],
  [900, true, 210],
])("against a maximum of 200, one of %d leads: %s, at %d", (max, tookLead, price) => {
  const standing = { price: 100, bids: 1, raisePercent: 5, leaderMax: 200 };
  expect(contest(standing, max)).toEqual({ tookLead, price });
});

test.each([
  [{ price: 100, bids: 0, raisePercent: 5 }, 100],
  [{ price: 100, bids: 1, raisePercent: 5 }, 105],
  [{ price: 101, bids: 1, raisePercent: 5 }, 107],
  [{ price: 100, bids: 1, raisePercent: 7 }, 107],
  [{ price: 3, bids: 1, raisePercent: 0 }, 4],
])("the lowest bid on %o is %d", (standing, least) => {
  expect(minimumBid(standing)).toBe(least);
});

test("the winner pays one step above the second maximum, and the seller pays the tax of the start", async () => {
  const { world, seller, ann, bob, dust, cows } = await createSaleroom();
  await act(world, setWish, bob, { asset: COW, wished: true });
  const id = await auction(world, seller);
  expect(await noticesOf(world, bob)).toMatchObject([{ kind: "wish_auctioned", auction: id }]);
  await world.publish({}, "market: { tax_percent: 50 }\n");

  expect(await bid(world, ann, id, 200)).toEqual({ leading: true, price: 100 });
  expect(await dust()).toEqual([0, 800, 1000]);
  expect(await bid(world, bob, id, 200)).toEqual({ leading: false, price: 200 });
  expect(await dust()).toEqual([0, 800, 1000]);
  expect(await bid(world, bob, id, 900)).toEqual({ leading: true, price: 210 });
  expect(await dust()).toEqual([0, 1000, 100]);
  expect(await noticesOf(world, ann)).toMatchObject([
    { kind: "outbid", auction: id, price: 210, other: { uuid: bob } },
  ]);
  await expectSound(world);

  await endAuctions(world);
  expect([await dust(), await cows()]).toEqual([
    [200, 1000, 790],
    [19, 0, 1],
  ]);
  expect(await viewAuction(world, id)).toMatchObject({
    state: "sold",
    price: 210,
    leader: { uuid: bob },
    history: [
      { bidder: { uuid: bob }, price: 210, tookLead: true },
      { bidder: { uuid: bob }, price: 200, tookLead: false },
      { bidder: { uuid: ann }, price: 100, tookLead: true },
    ],
  });
  expect(await noticesOf(world, seller)).toMatchObject([{ kind: "auction_sold", price: 200 }]);
  expect((await noticesOf(world, bob))[0]).toMatchObject({ kind: "auction_won", price: 210 });
  await expectSound(world);
});

test("a leader who raises their maximum locks the difference, and nothing public changes", async () => {
  const { world, seller, ann, bob, dust } = await createSaleroom();
  const id = await auction(world, seller);
  await bid(world, ann, id, 600);
  // The price is now held down by Ann's maximum, so a higher one would leave it room to rise.
  await bid(world, bob, id, 599);
  world.advance(HOUR - 1);
  const before = await viewAuction(world, id);

  await expect(bid(world, ann, id, 600)).rejects.toEqual(refusal("bid_too_low"));
  await expect(bid(world, ann, id, 1001)).rejects.toEqual(refusal("insufficient_balance"));
  expect(await bid(world, ann, id, 1000)).toEqual({ leading: true, price: 600 });

  expect(await dust()).toEqual([0, 0, 1000]);
  expect(await viewAuction(world, id)).toEqual(before);
  expect(await bid(world, bob, id, 900)).toEqual({ leading: false, price: 945 });
  await expectSound(world);
});

test("a bid typed before the price moved never costs more than its maximum", async () => {
  const { world, seller, ann, bob, dust } = await createSaleroom();
  const carol = await world.join("Carol", { dust: 1000 });
  const id = await auction(world, seller);
  await bid(world, ann, id, 300);
  await bid(world, carol, id, 200);

  await expect(bid(world, bob, id, 150)).rejects.toEqual(refusal("bid_too_low"));
  await bid(world, bob, id, 301);
  await endAuctions(world);
  expect(await dust()).toEqual([286, 1000, 699]);
});

test("a bid in the last instant extends the auction, and one at the end takes nothing", async () => {
  const { world, seller, ann, bob, dust } = await createSaleroom();
  const id = await auction(world, seller);
  const msLeft = async () => (await viewAuction(world, id)).endsAt - world.now();
  await bid(world, ann, id, 200);
  expect(await msLeft()).toBe(HOUR);

  world.advance(HOUR - 1);
  await bid(world, bob, id, 150);
  expect(await msLeft()).toBe(60_000);
  world.advance(59_999);
  await closeAuctions(world);
  expect(await viewAuction(world, id)).toMatchObject({ state: "open", isClosing: false });

  world.advance(1);
  await expect(bid(world, bob, id, 900)).rejects.toEqual(refusal("offer_closed"));
  expect(await viewAuction(world, id)).toMatchObject({ state: "open", isClosing: true });
  const catalog = await liveCatalog(world.db);
  expect((await browseAuctions(world.db, catalog, world.now(), {})).rows).toEqual([]);

  // The site is down for three days.
  world.advance(72 * HOUR);
  await closeAuctions(world);
  await closeAuctions(world);
  expect(await dust()).toEqual([151, 842, 1000]);
});

test("bad terms and bad bids are refused by name, and change nothing", async () => {
  const { world, seller, ann, bob } = await createSaleroom();
  const poor = await world.join("Poor", { dust: 149 });
  const id = await auction(world, seller);
  await bid(world, ann, id, 500);
  const before = await snapshot(world.db);

  for (const [terms, code] of [
    [{ seconds: 299 }, "invalid_duration"],
    [{ seconds: 604_801 }, "invalid_duration"],
    [{ startPrice: 0 }, "invalid_price"],
    [{ startPrice: 1.5 }, "invalid_price"],
    [{ buyNow: 99 }, "invalid_price"],
    [{ buyNow: 1_000_001 }, "invalid_price"],
    [{ amount: 20 }, "insufficient_balance"],
    [{ asset: "card:nobody" }, "unknown_asset"],
    [{ asset: "dust" }, "invalid_input"],
    [{ maxTaxPercent: 4 }, "terms_changed"],
  ])
    expect(await codeOf(auction(world, seller, terms)), JSON.stringify(terms)).toBe(code);
  for (const [bidder, max, code] of [
    [seller, 200, "self_deal"],
    [bob, 104, "bid_too_low"],
    [bob, -1, "invalid_price"],
    [bob, 200.5, "invalid_price"],
    [bob, 1_000_001, "invalid_price"],
    [bob, NaN, "invalid_input"],
    [bob, Infinity, "invalid_input"],
    // This bid would lose at once, but would raise the price with funds that are not there.
    [poor, 150, "insufficient_balance"],
  ])
    expect(await codeOf(bid(world, bidder, id, max)), String(max)).toBe(code);
  expect(await codeOf(bid(world, bob, id + 99, 200))).toBe("not_found");
  expect(await codeOf(act(world, cancelAuction, seller, { id }))).toBe("auction_has_bids");
  expect(await codeOf(act(world, cancelAuction, bob, { id }))).toBe("not_found");
  expect(await snapshot(world.db)).toEqual(before);
});

test("buy-now sells at once until the first bid, and counts for the median", async () => {
  const { world, seller, ann, bob, dust, cows } = await createSaleroom();
  const buy = (id, price, buyer = ann) => act(world, buyNow, buyer, { auction: id, price });
  for (const price of [100, 200, 300]) {
    const id = await auction(world, seller, { buyNow: price });
    await expect(buy(id, price + 1)).rejects.toEqual(refusal("price_changed"));
    await expect(buy(id, price, seller)).rejects.toEqual(refusal("self_deal"));
    await buy(id, price);
    await expect(bid(world, bob, id, 500)).rejects.toEqual(refusal("offer_closed"));
    expect(await viewAuction(world, id)).toMatchObject({
      state: "sold",
      price,
      endsAt: world.now(),
    });
  }
  expect((await loadMedians(world.db, world.now(), [COW]))(COW, "dust")).toBe(200);

  const id = await auction(world, seller, { buyNow: 300 });
  expect(await bid(world, bob, id, 400)).toEqual({ leading: true, price: 100 });
  expect(await viewAuction(world, id)).toMatchObject({ state: "open", buyNow: null });
  await expect(buy(id, 300)).rejects.toEqual(refusal("auction_has_bids"));
  expect([await dust(), await cows()]).toEqual([
    [570, 400, 600],
    [16, 3, 0],
  ]);
  await expectSound(world);
});

test("auctions and listings share a limit, and a stack that gets no bid comes back", async () => {
  const { world, seller, cows } = await createSaleroom({
    settings: "market: { max_listings: 3 }\n",
  });
  await list(world, seller, COW, 5);
  const [cancelled, unsold] = [await auction(world, seller), await auction(world, seller)];
  expect(await codeOf(auction(world, seller))).toBe("too_many_listings");
  expect(await codeOf(list(world, seller, COW, 5))).toBe("too_many_listings");

  await act(world, cancelAuction, seller, { id: cancelled });
  expect(await codeOf(act(world, cancelAuction, seller, { id: cancelled }))).toBe("offer_closed");
  await endAuctions(world);

  expect(await viewAuction(world, cancelled)).toMatchObject({
    state: "cancelled",
    cause: "seller",
  });
  expect(await viewAuction(world, unsold)).toMatchObject({ state: "unsold", cause: null });
  expect(await noticesOf(world, seller)).toMatchObject([{ kind: "auction_unsold" }]);
  expect(await cows()).toEqual([19, 0, 0]);
});

test.for(ENGINES)("searches filter, sort and page on %s", { tags: ["slow"] }, async (engine) => {
  const { world, seller, ann, bob } = await createSaleroom({ engine });
  const carol = await world.join("Carol", { [PIG]: 3 });
  const a = await auction(world, seller, { seconds: 7200, startPrice: 50 });
  const b = await auction(world, seller, { currency: "money", startPrice: 5 });
  const c = await auction(world, carol, { asset: PIG, amount: 3, seconds: 300 });
  const d = await auction(world, seller, { seconds: LOT.seconds * 3, startPrice: 50 });
  await bid(world, ann, a, 80);
  await bid(world, bob, a, 70);
  await bid(world, ann, c, 100);
  const catalog = await liveCatalog(world.db);

  /** Reads one row a page, so that every cursor is used. */
  async function idsOf(read, after) {
    const { rows, next } = await read({ limit: 1, after });
    return [...rows.map(({ id }) => id), ...(next ? await idsOf(read, next) : [])];
  }
  const search = (filter) =>
    idsOf((paging) => browseAuctions(world.db, catalog, world.now(), { ...filter, ...paging }));

  expect(await search({})).toEqual([c, b, a, d]);
  expect(await search({ sort: "newest" })).toEqual([d, c, b, a]);
  expect(await search({ sort: "cheapest" })).toEqual([c, d, a, b]);
  expect(await search({ sort: "dearest" })).toEqual([b, a, d, c]);
  expect(await search({ sort: "bids" })).toEqual([a, c, b, d]);
  expect(await search({ q: "cochon" })).toEqual([c]);
  expect(await search({ seller, currency: "dust", bounds: { dust: { min: 60 } } })).toEqual([a]);
  await expect(browseAuctions(world.db, catalog, world.now(), { after: "1_x" })).rejects.toEqual(
    refusal("invalid_input"),
  );

  await endAuctions(world);
  const own = (paging) => auctionsOf(world.db, catalog, world.now(), seller, paging);
  expect(await idsOf(own)).toEqual([a, d, b]);
  const bidsBy = async (bidder) => (await bidsOf(world.db, catalog, world.now(), bidder)).rows;
  expect(await bidsBy(ann)).toMatchObject([
    { id: a, state: "open", leading: true, ownMax: 80 },
    { id: c, state: "sold", leading: true, ownMax: 100 },
  ]);
  expect(await bidsBy(bob)).toMatchObject([{ id: a, leading: false, ownMax: 70 }]);
});
