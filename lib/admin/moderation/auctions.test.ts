import path from "node:path";
import { and, eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { reviewDraft } from "@/lib/admin/publishing/review-config";
import { liveCatalog } from "@/lib/content/config/versions";
import { balances } from "@/lib/core/ledger/tables";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { auctions } from "@/lib/features/market/auctions/tables";
import { loadMedians } from "@/lib/features/market/prices";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { auction, bid, createSaleroom, endAuctions, takeDown, viewAuction } from "@/test/auctions";
import { PROGRAM, scratchFolder } from "@/test/backups";
import {
  act,
  codeOf,
  COW,
  expectSound,
  freeze,
  HOUR,
  logOf,
  NO_LIMITS,
  noticesOf,
  reverse,
  sell,
  viaServer,
} from "@/test/economy";
import { cardsOf, createFarm, farm } from "@/test/progression";
import { createDatabase, refusal } from "@/test/world";
import { readAuditLog } from "./audit-log";
import { mendFutureTimes } from "./future-times";
import { takeDownAuction } from "./staff-actions";
import { findSuspicions } from "./suspicions";

const kindsOf = async (world, player) => (await noticesOf(world, player)).map(({ kind }) => kind);

/** Checks that an auction was cancelled for `cause`, and that nobody gained or lost anything. */
async function expectAllBack({ world, dust, cows }, id, cause) {
  expect(await viewAuction(world, id)).toMatchObject({ state: "cancelled", cause });
  expect([await dust(), await cows()]).toEqual([
    [0, 1000, 1000],
    [20, 0, 0],
  ]);
  await expectSound(world);
}

test("after a takedown the bidder has everything back, and the seller is paid nothing", async () => {
  const room = await createSaleroom();
  const { world, seller, ann } = room;
  const id = await auction(world, seller);
  await bid(world, ann, id, 700);
  const attempt = (caller, reason) => codeOf(takeDownAuction(world, caller, { id, reason }));
  expect(await attempt(world.asPlayer(seller), "Too cheap")).toBe("forbidden");
  expect(await attempt(world.asServer(), "")).toBe("reason_required");

  await takeDown(world, id);

  await expectAllBack(room, id, "staff");
  expect(await kindsOf(world, seller)).toEqual(["auction_taken_down"]);
  expect(await kindsOf(world, ann)).toEqual(["bid_returned"]);
  expect((await readAuditLog(world.db, {})).rows).toMatchObject([{ action: "auction_takedown" }]);
  await expect(takeDown(world, id)).rejects.toEqual(refusal("offer_closed"));
});

test("a frozen leader can be outbid, and wins nothing while frozen", async () => {
  const room = await createSaleroom();
  const { world, seller, ann, bob, dust } = room;
  const id = await auction(world, seller);
  await bid(world, ann, id, 200);
  await freeze(world, ann);
  expect(await codeOf(bid(world, ann, id, 300))).toBe("account_frozen");
  expect(await bid(world, bob, id, 300)).toEqual({ leading: true, price: 210 });
  expect(await dust()).toEqual([0, 1000, 700]);

  await freeze(world, bob);
  await endAuctions(world);
  await expectAllBack(room, id, "frozen");
});

test("a frozen seller's auction is hidden, takes no bid, and does not end in a sale", async () => {
  const room = await createSaleroom();
  const { world, seller, ann, bob } = room;
  const id = await auction(world, seller);
  await bid(world, ann, id, 200);
  await freeze(world, seller);
  const browse = async (filter) =>
    (await browseAuctions(world.db, await liveCatalog(world.db), world.now(), filter)).rows;

  expect(await browse({})).toEqual([]);
  expect(await browse({ includeStopped: true })).toHaveLength(1);
  expect(await codeOf(bid(world, bob, id, 300))).toBe("counterparty_frozen");
  expect(await codeOf(auction(world, seller))).toBe("account_frozen");
  await endAuctions(world);
  await expectAllBack(room, id, "frozen");
});

test("everything goes back when money is turned off, or the site starts to mirror", async () => {
  const room = await createSaleroom();
  const { world, seller, ann, bob } = room;
  const [inMoney, inDust] = [
    await auction(world, seller, { currency: "money" }),
    await auction(world, seller),
  ];
  for (const id of [inMoney, inDust]) await bid(world, ann, id, 200);

  // No new auction is allowed either, which must not stop those under way.
  await world.publish({}, "money: { enabled: false }\nmarket: { max_listings: 0 }\n");
  expect(await codeOf(bid(world, bob, inMoney, 300))).toBe("money_disabled");
  await closeAuctions(world);
  expect(await world.vault(ann)).toEqual({ dust: 800, money: 1000 });
  expect(await codeOf(bid(world, bob, inDust, 300))).toBe("ok");

  await chooseMode(world, OPERATOR, "mirror");
  expect(await codeOf(bid(world, ann, inDust, 400))).toBe("mirror_mode");
  await closeAuctions(world);
  for (const id of [inMoney, inDust]) await expectAllBack(room, id, "unavailable");
});

test("an auction follows its card's rename, and is cancelled when the card is deleted", async () => {
  const world = await createFarm();
  const seller = await world.join("Seller", { "card:pig": 1, "card:cow": 1 });
  const ann = await world.join("Ann", { dust: 1000 });
  const pig = await auction(world, seller, { asset: "card:pig" });
  const cow = await auction(world, seller, { asset: "card:cow" });
  for (const id of [pig, cow]) await bid(world, ann, id, 200);

  const files = farm({ cards: cardsOf("farm", "hog", "hen", "ram") });
  const draft = { base: 1, files, renames: [{ kind: "cards", from: "pig", to: "hog" }] };
  expect((await reviewDraft(world.db, draft)).effects).toContainEqual(
    expect.objectContaining({ change: "removed", id: "cow", offers: 1 }),
  );
  await publishConfig(world, OPERATOR, { ...draft, note: "" });
  expect(await codeOf(bid(world, ann, cow, 300))).toBe("unknown_asset");
  await closeAuctions(world);
  expect(await viewAuction(world, cow)).toMatchObject({ state: "cancelled", cause: "unavailable" });
  expect(await viewAuction(world, pig)).toMatchObject({ state: "open", asset: "card:hog" });

  await endAuctions(world);
  expect(await world.vault(seller)).toMatchObject({ "card:cow": 1 });
  expect(await world.vault(ann)).toMatchObject({ "card:hog": 1 });
  await expectSound(world);
});

test("an auction whose payment the seller's vault cannot hold is cancelled", async () => {
  const { world, seller, ann } = await createSaleroom();
  const id = await auction(world, seller);
  await bid(world, ann, id, 200);
  await viaServer(world, grantAsset, seller, { asset: "dust", amount: 7 });
  const hisDust = and(eq(balances.player, seller), eq(balances.amount, 7));
  await world.db.update(balances).set({ amount: 1e15 }).where(hisDust);

  await endAuctions(world);
  expect(await viewAuction(world, id)).toMatchObject({ state: "cancelled" });
  expect((await world.vault(ann)).dust).toBe(1000);
});

test("an auction that cannot close is reported, and holds up no other", async () => {
  const { world, seller, ann, bob, cows } = await createSaleroom();
  const broken = await auction(world, seller);
  await bid(world, ann, broken, 200);
  await bid(world, bob, await auction(world, seller), 200);
  await world.db.execute(
    sql.raw(`alter table auctions add constraint stuck check (id <> ${broken} or state = 'open')`),
  );

  await expect(endAuctions(world)).rejects.toThrow();
  expect(await cows()).toEqual([18, 0, 1]);
  await world.db.execute(sql`alter table auctions drop constraint stuck`);
  await closeAuctions(world);
  expect(await cows()).toEqual([18, 1, 1]);
  await expectSound(world);
});

test("reversing an auction's sale undoes it, and takes it out of the median", async () => {
  const { world, seller, ann, dust, cows } = await createSaleroom();
  for (let sold = 0; sold < 3; sold++) await bid(world, ann, await auction(world, seller), 300);
  await endAuctions(world);
  const median = async () => (await loadMedians(world.db, world.now(), [COW]))(COW, "dust");
  expect(await median()).toBe(100);
  const [sale] = await logOf(world);
  expect(sale).toMatchObject({ kind: "auction_sale", auction: expect.any(Number) });

  expect(await reverse(world, sale.id)).toMatchObject({ shortfall: [] });
  expect([await dust(), await cows(), await median()]).toEqual([
    [190, 800, 1000],
    [18, 2, 0],
    undefined,
  ]);
  const [placed] = await logOf(world, { kind: "bid" });
  await expect(reverse(world, placed.id)).rejects.toEqual(refusal("not_reversible"));
});

test("a reversal reaches a card that is now up for auction, and funds that are now a bid", async () => {
  const room = await createSaleroom();
  const { world, seller, ann } = room;
  const { operation } = await sell(world, seller, ann, COW, 200);
  // The seller bids the proceeds on the very card, so one auction holds what both must give back.
  const id = await auction(world, ann);
  await bid(world, seller, id, 190);

  expect(await reverse(world, operation)).toMatchObject({ shortfall: [] });
  await expectAllBack(room, id, "reversal");
  expect(await kindsOf(world, ann)).toEqual(["reversed", "auction_cancelled"]);
});

test("the ledger check finds a maximum that escrow does not hold", async () => {
  const { world, seller, ann } = await createSaleroom();
  await bid(world, ann, await auction(world, seller), 200);
  await world.db.update(auctions).set({ leaderMax: 201 });
  expect((await checkLedger(world.db)).faults).toEqual([
    `The escrow of ${ann} holds 200 dust, but their open offers need 201.`,
  ]);
});

test("an auction started while the clock was ahead keeps its duration", async () => {
  const { world, seller } = await createSaleroom();
  world.advance(72 * HOUR);
  const id = await auction(world, seller);
  world.advance(-72 * HOUR);
  await mendFutureTimes(world);
  expect((await viewAuction(world, id)).endsAt - world.now()).toBe(HOUR);
});

test(
  "flags show a friend who bids auctions up, and an absurd price",
  { tags: ["slow"] },
  async () => {
    const { world, seller, ann, bob } = await createSaleroom({ settings: NO_LIMITS });
    const dealer = await world.join("Dealer", { [COW]: 9 });
    const whale = await world.join("Whale", { dust: 100_000 });
    const flags = async () => findSuspicions(world.db, await liveCatalog(world.db), world.now());
    const pushed = async () =>
      (await flags()).pushedAuctions.map(
        (one) => `${one.bidder.name} ${one.seller.name} ${one.lost}`,
      );
    async function loses(owner, ...losers) {
      const id = await auction(world, owner);
      for (const [index, loser] of losers.entries()) await bid(world, loser, id, 100 + index * 10);
      await bid(world, whale, id, 200);
    }

    // Ann bids only with Seller. Bob loses as often there, but he bids elsewhere more, and wins.
    for (let won = 0; won < 4; won++) await bid(world, bob, await auction(world, dealer), 100);
    await loses(seller, ann, bob);
    await loses(seller, ann, bob);
    expect(await pushed()).toEqual([]);
    await loses(seller, ann, bob);
    await endAuctions(world);
    expect(await pushed()).toEqual(["Ann Seller 3"]);
    await act(world, transferMoney, bob, { to: "Seller", amount: 5 });
    expect((await pushed()).toSorted()).toEqual(["Ann Seller 3", "Bob Seller 3"]);

    const id = await auction(world, seller, { startPrice: 900 });
    expect((await flags()).dearAuctions).toEqual([]);
    await bid(world, whale, id, 5000);
    expect((await flags()).dearAuctions).toMatchObject([{ id, ratio: 9 }]);
    await endAuctions(world);
    expect(await flags()).toMatchObject({ dearAuctions: [], oddPrices: [{ auction: id }] });
  },
);

test("an auction goes on from a backup, with its secret maximum", { tags: ["slow"] }, async () => {
  const { world, seller, ann, bob } = await createSaleroom();
  const id = await auction(world, seller);
  await bid(world, ann, id, 700);
  const file = path.join(scratchFolder(), "site.gz");
  await takeBackup(world.db, PROGRAM, file);
  const restored = { ...world, db: (await createDatabase()).db };
  await loadBackup(restored.db, PROGRAM, file);

  expect(await bid(restored, bob, id, 600)).toEqual({ leading: false, price: 630 });
  await endAuctions(restored);
  expect(await viewAuction(restored, id)).toMatchObject({ state: "sold", leader: { uuid: ann } });
  await expectSound(restored);
});
