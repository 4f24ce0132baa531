// @module-tag slow
import { expect, test } from "vitest";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { auction, bid, endAuctions, takeDown, viewAuction } from "@/test/auctions";
import {
  act,
  agreeTrade,
  codeOf,
  COW,
  expectSound,
  freeze,
  HOUR,
  logOf,
  noticesOf,
  PIG,
  reverse,
  sell,
  stack,
} from "@/test/economy";
import { onTwoInstances } from "@/test/outcomes";
import { createWorld, describeOnPostgres } from "@/test/world";
import { buyNow } from "./buy-now";
import { cancelAuction } from "./cancel-auction";
import { closeAuctions } from "./close-auctions";
import { placeBid } from "./place-bid";

const ROUNDS = 4;

/** Runs a race on a new auction several times. The two instances swap roles each round. */
async function rounds(race) {
  const world = await createWorld();
  const instances = [world, await world.otherInstance()];
  for (let round = 0; round < ROUNDS; round++) {
    const seller = await world.join(`Seller${round}`, { [COW]: 1 });
    const ann = await world.join(`Ann${round}`, { dust: 1000 });
    const bob = await world.join(`Bob${round}`, { dust: 1000 });
    const id = await auction(world, seller, { buyNow: 400 });
    const [here, there] = round % 2 ? instances : instances.toReversed();
    const vaults = () => Promise.all([seller, ann, bob].map(world.vault));
    await race({ here, there, seller, ann, bob, id, vaults });
  }
  await expectSound(world);
}

const WHOLE = { dust: 1000 };
const UNSOLD = [{ [COW]: 1 }, WHOLE, WHOLE];
const race = (...attempts) => Promise.all(attempts.map(codeOf));

describeOnPostgres("on two instances", () => {
  test("of 200 bidders one wins and pays once, and everyone else is whole", async () => {
    const world = await createWorld({
      settings: "market: { auctions: { min_raise_percent: 0 } }\n",
    });
    const seller = await world.join("Seller", { [COW]: 1 });
    const bidders = [];
    for (let i = 0; i < 200; i++) bidders.push(await world.join(`Bidder${i}`, WHOLE));
    const id = await auction(world, seller);

    // The maxima mostly rise, so that the lead keeps changing hands. The highest two are the last.
    const maxOf = (i) => 100 + 4 * (i < 190 ? i + (i % 7) : i + 10);
    const codes = await onTwoInstances(world, 200, (site, i) =>
      bid(site, bidders[i], id, maxOf(i)),
    );
    expect(codes.ok + (codes.bid_too_low ?? 0)).toBe(200);
    await expectSound(world);
    world.advance(HOUR);
    await onTwoInstances(world, 8, closeAuctions);

    // The second highest is refused only if the price had already reached it, which it cannot have.
    const price = maxOf(198) + 1;
    expect(await viewAuction(world, id)).toMatchObject({ state: "sold", price, bids: codes.ok });
    expect(await Promise.all(bidders.map(world.vault))).toEqual([
      ...Array(199).fill(WHOLE),
      { dust: 1000 - price, [COW]: 1 },
    ]);
    expect(await world.vault(seller)).toEqual({ dust: price - Math.floor(price / 20) });
    expect(await logOf(world, { kind: "auction_sale" })).toHaveLength(1);
    expect(await noticesOf(world, seller)).toHaveLength(1);
    await expectSound(world);
  });

  test("a double click answers twice and bids once", () =>
    rounds(async ({ here, there, ann, id }) => {
      const caller = here.asPlayer(ann);
      const click = (site) => placeBid(site, caller, ann, { auction: id, max: 300 });
      const first = { leading: true, price: 100 };
      expect(await Promise.all([click(here), click(there)])).toEqual([first, first]);
      expect(await here.vault(ann)).toEqual({ dust: 700 });
    }));

  test("a last bid races the close: it counts and extends, or takes nothing", () =>
    rounds(async ({ here, there, ann, bob, id, vaults }) => {
      await bid(here, ann, id, 200);
      here.advance(HOUR - 1);
      const ahead = { ...there, now: () => new Date(here.now().getTime() + 1) };
      const [code] = await race(bid(here, bob, id, 500), closeAuctions(ahead));
      expect([code, (await viewAuction(here, id)).state, await vaults()]).toEqual(
        code === "ok"
          ? ["ok", "open", [{}, WHOLE, { dust: 500 }]]
          : ["offer_closed", "sold", [{ dust: 95 }, { dust: 900, [COW]: 1 }, WHOLE]],
      );
    }));

  test("a first bid, a cancellation and a buy-now race, and one of them wins", () =>
    rounds(async ({ here, there, seller, ann, bob, id, vaults }) => {
      const codes = await race(
        bid(here, ann, id, 300),
        act(there, cancelAuction, seller, { id }),
        act(there, buyNow, bob, { auction: id, price: 400 }),
      );
      expect(codes.filter((code) => code === "ok")).toHaveLength(1);
      const outcomes = [
        [{}, { dust: 700 }, WHOLE],
        UNSOLD,
        [{ dust: 380 }, WHOLE, { dust: 600, [COW]: 1 }],
      ];
      expect(await vaults()).toEqual(outcomes[codes.indexOf("ok")]);
    }));

  test("a bid races a takedown and the leader's freeze, and everything goes back", () =>
    rounds(async ({ here, there, ann, bob, id, vaults }) => {
      await bid(here, ann, id, 200);
      await race(bid(here, bob, id, 500), takeDown(there, id), freeze(there, ann));
      expect(await vaults()).toEqual(UNSOLD);
    }));

  test("a bid races the reversal of the sale that brought the seller the card", () =>
    rounds(async ({ here, there, seller, ann, bob }) => {
      const dealer = await here.join("Dealer", { [PIG]: 1, dust: 10 });
      const { operation } = await sell(here, dealer, bob, PIG, 10);
      const id = await auction(here, bob, { asset: PIG });
      await bid(here, ann, id, 200);
      const rival = await here.join("Rival", WHOLE);
      await race(bid(here, rival, id, 500), reverse(there, operation));
      expect(await Promise.all([dealer, ann, bob, rival, seller].map(here.vault))).toEqual([
        { [PIG]: 1, dust: 10 },
        WHOLE,
        WHOLE,
        WHOLE,
        {},
      ]);
    }));

  test("players outbid each other on each other's auctions, while they swap cards", async () => {
    const world = await createWorld();
    const players = [];
    for (let i = 0; i < 4; i++)
      players.push(await world.join(`Player${i}`, { [COW]: 1, [PIG]: 1, dust: 10_000 }));
    const ids = await Promise.all(players.map((seller) => auction(world, seller)));
    for (const [i, player] of players.entries())
      await agreeTrade(world, player, players[(i + 1) % 4], [stack(PIG)]);
    world.advance(3000);

    const codes = await onTwoInstances(world, 52, (site, i) =>
      i % 13 === 12
        ? finishDueTrades(site)
        : bid(site, players[i % 4], ids[(i + 1 + (i % 3)) % 4], 100 + i * 30),
    );
    await endAuctions(world);

    expect(codes.ok + (codes.bid_too_low ?? 0)).toBe(52);
    expect(await logOf(world, { kind: "auction_sale" })).toHaveLength(4);
    expect(await logOf(world, { kind: "trade" })).toHaveLength(4);
    await expectSound(world);
  });
});
