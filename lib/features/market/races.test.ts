import { expect, test } from "vitest";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { setCurrentSite } from "@/lib/platform/site/site";
import { callRoute } from "@/test/api";
import {
  act,
  agreeTrade,
  buy,
  codeOf,
  COW,
  expectSound,
  fill,
  HOUR,
  list,
  logOf,
  noticesOf,
  order,
  reverse,
  sell,
  stack,
  viaServer,
} from "@/test/economy";
import { onTwoInstances } from "@/test/outcomes";
import { createWorld, describeOnPostgres } from "@/test/world";
import { buyListing } from "./buy-listing";
import { cancelListing, cancelOrder, expireOffers } from "./close-offer";
import { listItem } from "./list-item";
import { placeOrder } from "./place-order";

const ROUNDS = 6;

/**
 * Runs a race several times, with new players each time. The two instances swap roles each round.
 */
async function rounds(race) {
  const world = await createWorld();
  const instances = [world, await world.otherInstance()];
  for (let round = 0; round < ROUNDS; round++) {
    const seller = await world.join(`Seller${round}`, { [COW]: 1 });
    const buyer = await world.join(`Buyer${round}`, { dust: 100 });
    const [here, there] = round % 2 ? instances : instances.toReversed();
    const vaults = async () => [await world.vault(seller), await world.vault(buyer)];
    await race({ here, there, seller, buyer, vaults });
  }
  await expectSound(world);
}

const cows = (amount, price, more) => ({ asset: COW, amount, price, currency: "dust", ...more });

const SOLD = [{ dust: 95 }, { [COW]: 1 }];
const UNSOLD = [{ [COW]: 1 }, { dust: 100 }];

describeOnPostgres("on two instances", () => {
  test.each([1, 25])("50 buys by %d buyers, by command and API, make one sale", async (count) => {
    const world = await createWorld();
    const other = await world.otherInstance();
    setCurrentSite(other);
    const seller = await world.join("Seller", { [COW]: 1 });
    const buyers = [];
    for (let i = 0; i < count; i++) buyers.push(await world.join(`Buyer${i}`, { dust: 5000 }));
    const seen = await list(world, seller, COW, 100);
    await callRoute(ROUTES.purchase, seller, seen);

    const overApi = async (buyer) =>
      (await callRoute(ROUTES.purchase, buyer, seen)).body.code ?? "ok";
    const codes = await Promise.all(
      Array.from({ length: 50 }, (_, i) =>
        i % 2 ? overApi(buyers[i % count]) : codeOf(buy(world, buyers[i % count], seen)),
      ),
    );

    expect(codes.filter((code) => code !== "offer_closed")).toEqual(["ok"]);
    const vaults = await Promise.all(buyers.map(world.vault));
    expect(vaults.filter(({ dust }) => dust !== 5000)).toEqual([{ dust: 4900, [COW]: 1 }]);
    expect(await world.vault(seller)).toEqual({ dust: 95 });
    expect(await logOf(world, { kind: "sale" })).toHaveLength(1);
    await expectSound(world);
  });

  test("a double click answers every time and buys once", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const seen = await list(here, seller, COW, 100);
      const caller = here.asPlayer(buyer);
      const [first, second] = await Promise.all(
        [here, there].map((site) => buyListing(site, caller, buyer, seen)),
      );
      expect(second).toEqual(first);
      expect(await vaults()).toEqual(SOLD);
      expect(await logOf(here, { kind: "sale", player: buyer })).toHaveLength(1);
    }));

  test("a buy races a cancel", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const seen = await list(here, seller, COW, 100);
      const codes = await Promise.all([
        codeOf(buy(here, buyer, seen)),
        codeOf(act(there, cancelListing, seller, { id: seen.listing })),
      ]);
      expect(codes.toSorted()).toEqual(["offer_closed", "ok"]);
      expect(await vaults()).toEqual(codes[0] === "ok" ? SOLD : UNSOLD);
    }));

  test("a buy races the expiry on an instance whose clock is ahead", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const seen = await list(here, seller, COW, 100);
      const ahead = { ...there, now: () => new Date(here.now().getTime() + 48 * HOUR) };
      const [code] = await Promise.all([codeOf(buy(here, buyer, seen)), expireOffers(ahead)]);
      expect(await vaults()).toEqual(code === "ok" ? SOLD : UNSOLD);
    }));

  test("a fill races a cancel", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const { id } = await order(here, buyer, COW, 100);
      const codes = await Promise.all([
        codeOf(fill(here, seller, COW, 100)),
        codeOf(act(there, cancelOrder, buyer, { id })),
      ]);
      expect(codes.toSorted()).toEqual(["offer_closed", "ok"]);
      expect(await vaults()).toEqual(codes[0] === "ok" ? SOLD : UNSOLD);
    }));

  test("a listing and an order that cross at the same instant deal with each other", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const answers = await Promise.all([
        act(here, listItem, seller, cows(1, 100, { match: true })),
        act(there, placeOrder, buyer, cows(1, 100, { match: true })),
      ]);
      expect(answers.map(({ standing }) => standing).toSorted()).toEqual([0, 1]);
      expect(await vaults()).toEqual(SOLD);
    }));

  test("a matching order races a cancel of the listing", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const { listing } = await list(here, seller, COW, 100);
      const [{ id, standing }, code] = await Promise.all([
        act(here, placeOrder, buyer, cows(1, 100, { match: true })),
        codeOf(act(there, cancelListing, seller, { id: listing })),
      ]);
      expect(code).toBe(standing ? "ok" : "offer_closed");
      if (standing) await act(here, cancelOrder, buyer, { id });
      expect(await vaults()).toEqual(standing ? UNSOLD : SOLD);
    }));

  test("a purchase of a part races a cancel", () =>
    rounds(async ({ here, there, buyer }) => {
      const seller = await here.join("Stacker", { [COW]: 3 });
      const { id } = await act(here, listItem, seller, cows(3, 300, { divisible: true }));
      const [code] = await Promise.all([
        codeOf(buy(here, buyer, { listing: id, amount: 1, price: 100, currency: "dust" })),
        act(there, cancelListing, seller, { id }),
      ]);
      expect(await here.vault(seller)).toEqual(
        code === "ok" ? { [COW]: 2, dust: 95 } : { [COW]: 3 },
      );
    }));

  test("a crowd takes a stack copy by copy, by purchases and orders, and all its tax is paid", async () => {
    const world = await createWorld();
    const seller = await world.join("Seller", { [COW]: 10 });
    const buyers = [];
    for (let i = 0; i < 4; i++) buyers.push(await world.join(`Buyer${i}`, { dust: 100 }));
    const { id } = await act(world, listItem, seller, cows(10, 70, { divisible: true }));

    const outcomes = await onTwoInstances(world, 16, (site, i) =>
      i % 3
        ? buy(site, buyers[i % 4], { listing: id, amount: 1, price: 7, currency: "dust" })
        : act(site, placeOrder, buyers[i % 4], cows(1, 8, { match: true, maxCost: 7 })),
    );

    expect(outcomes.ok).toBe(10);
    expect(await world.vault(seller)).toEqual({ dust: 67 });
    await expectSound(world);
  });

  test("many listings and orders that arrive together leave nothing crossed", async () => {
    const world = await createWorld();
    const players = [];
    for (let i = 0; i < 16; i++) players.push(await world.join(`P${i}`, { [COW]: 1, dust: 100 }));

    const outcomes = await onTwoInstances(world, 16, (site, i) =>
      act(site, i % 4 < 2 ? listItem : placeOrder, players[i], cows(1, 100, { match: true })),
    );

    expect(outcomes).toEqual({ ok: 16 });
    expect(await Promise.all(players.map(world.vault))).toEqual(
      players.map((_, i) => (i % 4 < 2 ? { dust: 195 } : { [COW]: 2 })),
    );
    await expectSound(world);
  });

  test("two listings race for the last copy", () =>
    rounds(async ({ here, there, seller }) => {
      const codes = await Promise.all(
        [here, there].map((site) => codeOf(list(site, seller, COW, 9))),
      );
      expect(codes.toSorted()).toEqual(["insufficient_balance", "ok"]);
    }));

  test("a swap races a sale of the same card", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const friend = await here.join("Friend");
      const { id } = await order(here, buyer, COW, 100);
      await agreeTrade(here, seller, friend, [stack(COW)]);
      here.advance(3000);
      const [code] = await Promise.all([
        codeOf(fill(here, seller, COW, 100)),
        finishDueTrades(there),
      ]);
      await codeOf(act(here, cancelOrder, buyer, { id }));
      expect([...(await vaults()), await here.vault(friend)]).toEqual(
        code === "ok" ? [...SOLD, {}] : [{}, { dust: 100 }, { [COW]: 1 }],
      );
    }));

  test("two reversals undo a sale once", () =>
    rounds(async ({ here, there, seller, buyer, vaults }) => {
      const { operation } = await sell(here, seller, buyer, COW, 100);
      const codes = await Promise.all(
        [here, there].map((site) => codeOf(reverse(site, operation))),
      );
      expect(codes.toSorted()).toEqual(["already_reversed", "ok"]);
      expect(await vaults()).toEqual(UNSOLD);
    }));

  test("two players deposit the one copy that is out", () =>
    rounds(async ({ here, there, seller, buyer }) => {
      const { id } = await viaServer(here, withdraw, seller, stack(COW));
      const answers = await Promise.all([
        viaServer(here, deposit, seller, { ...stack(COW), withdrawal: id }),
        viaServer(there, deposit, buyer, stack(COW)),
      ]);
      expect(answers).toContainEqual({ credited: 1, held: 0 });
      expect(answers).toContainEqual({ credited: 0, held: 1 });
    }));

  test("sellers at the same moment take the best orders, whoever placed them", () =>
    rounds(async ({ here, there, seller, buyer }) => {
      const rival = await here.join("Rival", { [COW]: 1 });
      const other = await here.join("Other", { dust: 15 });
      await order(here, buyer, COW, 19);
      await order(here, other, COW, 15);
      const worst = await order(here, buyer, COW, 10);
      const fills = await Promise.all([fill(here, seller, COW, 1), fill(there, rival, COW, 1)]);
      expect(fills.map(({ received }) => received).toSorted()).toEqual([15, 19]);
      await act(here, cancelOrder, buyer, worst);
    }));

  test("jobs that overlap do each thing once", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice", { [COW]: 5, dust: 100 });
    const bob = await world.join("Bob");
    await list(world, alice, COW, 10, 2);
    await order(world, alice, COW, 10, 3);
    await agreeTrade(world, alice, bob, [stack(COW)]);
    world.advance(48 * HOUR);

    await onTwoInstances(world, 8, (site, i) => (i < 4 ? expireOffers : finishDueTrades)(site));

    expect(await world.vault(alice)).toEqual({ [COW]: 4, dust: 100 });
    const kinds = (await noticesOf(world, alice)).map(({ kind }) => kind);
    expect(kinds.toSorted()).toEqual([
      "listing_expired",
      "order_expired",
      "trade_accepted",
      "trade_completed",
    ]);
    await expectSound(world);
  });

  test("sellers never overfill an order, and a seller never passes the listing limit", async () => {
    const world = await createWorld();
    const buyer = await world.join("Buyer", { dust: 30 });
    const sellers = [
      await world.join("Ann", { [COW]: 30 }),
      await world.join("Bob", { [COW]: 30 }),
    ];
    await order(world, buyer, COW, 10, 3);

    const fills = await onTwoInstances(world, 10, (site, i) => fill(site, sellers[i % 2], COW, 10));
    const listings = await onTwoInstances(world, 14, (site) => list(site, sellers[0], COW, 10));

    expect(fills).toEqual({ ok: 3, offer_closed: 7 });
    expect(listings).toEqual({ ok: 10, too_many_listings: 4 });
    await expectSound(world);
  });
});
