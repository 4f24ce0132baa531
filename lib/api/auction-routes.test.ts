import { expect, onTestFinished, test } from "vitest";
import { readOwnLog } from "@/lib/admin/moderation/log";
import { logCsv } from "@/lib/admin/moderation/log-csv";
import { liveCatalog } from "@/lib/content/config/versions";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { AUCTION_ROUTES } from "@/lib/contracts/protocol/routes/auctions";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { auctionsOf, bidsOf } from "@/lib/features/market/auctions/own-auctions";
import { setLogSink } from "@/lib/platform/base/log";
import { signal } from "@/lib/platform/db/live";
import { setCurrentSite } from "@/lib/platform/site/site";
import { callRoute } from "@/test/api";
import { auction, bid, createSaleroom, endAuctions, LOT, viewAuction } from "@/test/auctions";
import { COW, expectSound, logOf, snapshot } from "@/test/economy";
import { ENGINES, liveHubOf } from "@/test/world";

test.for(ENGINES)("every auction route answers on %s", { tags: ["slow"] }, async (engine) => {
  const { world, seller, ann, bob } = await createSaleroom({ engine });
  setCurrentSite(world);
  const called = new Set();

  /** Calls a route. A POST is also replayed with the same idempotency key. */
  async function call(name, subject, input) {
    const key = crypto.randomUUID();
    const answer = await callRoute(ROUTES[name], subject, input, key);
    expect(answer, name).toMatchObject({ status: 200 });
    if (ROUTES[name].method === "POST")
      expect(await callRoute(ROUTES[name], subject, input, key), name).toEqual(answer);
    called.add(name);
    return answer.body;
  }
  const start = async () => (await call("startAuction", seller, { ...LOT, buyNow: 400 })).id;

  const id = await start();
  expect(await call("bid", ann, { auction: id, max: 300 })).toEqual({ leading: true, price: 100 });
  expect(await call("bid", bob, { auction: id, max: 200 })).toEqual({ leading: false, price: 210 });
  const shown = {
    id,
    asset: COW,
    amount: 1,
    state: "open",
    isClosing: false,
    cause: null,
    seller: { uuid: seller, name: "Seller" },
    currency: "dust",
    startPrice: 100,
    buyNow: null,
    price: 210,
    minBid: 221,
    leader: { uuid: ann, name: "Ann" },
    bids: 2,
    endsAt: "2026-07-15T13:00:00.000Z",
  };
  expect(await call("browseAuctions", "", { q: "vache" })).toEqual({ rows: [shown], next: null });
  expect(await call("getAuction", id)).toMatchObject({ ...shown, history: { length: 2 } });
  expect((await call("getOwnAuctions", seller)).rows).toEqual([shown]);
  expect((await call("getOwnBids", ann)).rows).toEqual([{ ...shown, leading: true }]);
  expect(await callRoute(ROUTES.getAuction, 999)).toMatchObject({ status: 404 });
  expect(await callRoute(ROUTES.getAuction, "1e3")).toMatchObject({ status: 400 });
  expect(await callRoute(ROUTES.cancelAuction, seller, { id })).toMatchObject({
    status: 409,
    body: { code: "auction_has_bids" },
  });

  await call("takeDownAuction", "", { id, reason: "Rigged" });
  await call("cancelAuction", seller, { id: await start() });
  await call("buyNow", bob, { auction: await start(), price: 400 });
  expect((await call("getOwnAuctions", seller)).rows.map(({ state }) => state)).toEqual([
    "cancelled",
    "cancelled",
    "sold",
  ]);
  expect([...called].sort()).toEqual(Object.keys(AUCTION_ROUTES).sort());
  await expectSound(world);
});

const FUNDS = 900_000;
/** An outbid maximum, one that loses at once, and the leader's before and after a raise. */
const [OUTBID, BEATEN, FIRST, RAISED] = [131_313, 242_424, 575_757, 686_869];
const MAXIMA = [OUTBID, BEATEN, FIRST, RAISED];

/** The maxima, and what they would leave in a vault. Money may be written with decimals. */
function secretsIn(output) {
  const words = new Set(
    JSON.stringify(output)
      .replaceAll(".", "")
      .split(/[^\w-]|(?<!\w)-/),
  );
  const telling = [...MAXIMA, RAISED - FIRST, FUNDS - RAISED];
  return telling.filter((number) => words.has(String(number)));
}

/** The routes that need inputs of their own, and that give no sum of dust or money. */
const UNRELATED = [
  "/config",
  "/items",
  "/plugin/database",
  "/leaderboards/{board}",
  "/withdrawals",
  "/withdrawals/imported",
];

test.for(["dust", "money"])(
  "no output gives away a maximum in %s",
  { tags: ["slow"] },
  async (currency) => {
    const { world, seller } = await createSaleroom();
    const live = await liveHubOf(world.db);
    setCurrentSite({ ...world, live });
    const [carol, dave] = [
      await world.join("Carol", { [currency]: FUNDS }),
      await world.join("Dave", { [currency]: FUNDS }),
    ];
    const outputs = { signals: [], serverLog: [], answers: [] };
    setLogSink({ accepts: () => true, write: (...line) => outputs.serverLog.push(line) });
    onTestFinished(() => setLogSink(undefined));
    const heardAll = new Promise((resolve) =>
      live.subscribe({
        onSignal: (one) => (one.servers ? resolve() : outputs.signals.push(one)),
        onClose() {},
      }),
    );

    const id = await auction(world, seller, { currency });
    await bid(world, carol, id, OUTBID);
    for (const [bidder, max] of [
      [dave, FIRST],
      [carol, BEATEN],
      [dave, RAISED],
      // These are refused.
      [dave, 300_000],
      [dave, FUNDS + 1],
      [carol, 1000],
      [carol, FUNDS + 1],
    ])
      outputs.answers.push(await callRoute(ROUTES.bid, bidder, { auction: id, max }));
    expect(outputs.answers.map(({ status }) => status)).toEqual([
      200, 200, 200, 409, 409, 409, 409,
    ]);
    await world.db.transaction((tx) => signal(tx, { servers: true }));
    await heardAll;
    expect(outputs.signals).toContainEqual({ auction: id });

    const catalog = await liveCatalog(world.db);
    const read = [world.db, catalog, world.now()];
    async function exported() {
      let csv = "";
      for await (const piece of logCsv(world.db, catalog, { kind: "all" })) csv += piece;
      return csv;
    }
    const reads = Object.values(ROUTES).filter(({ method }) => method === "GET");
    for (const route of reads.filter(({ path }) => !UNRELATED.includes(path))) {
      for (const subject of route.path.includes("{uuid}") ? [seller, carol, dave] : [id]) {
        const query = { kind: "all", asset: COW, currency, collection: "nature" };
        const { status, body } = await callRoute(route, subject, query);
        expect(status, route.path).toBe(200);
        outputs[`${route.path} ${subject}`] = body;
      }
    }
    Object.assign(outputs, {
      csv: await exported(),
      staffLog: await logOf(world, { kind: "all" }),
      auctionPage: await viewAuction(world, id),
      search: await browseAuctions(...read, {}),
      sellersPage: await auctionsOf(...read, seller),
      // Notices, the news that goes to Discord, the audit log, and the answers kept for replays.
      otherTables: (await snapshot(world.db)).filter(
        (row) => !/^(auctions|bids|balances|ledger_entries) /.test(row),
      ),
    });

    // The one exception: a server key acts for the bidder, and reads what they have left to spend.
    const leaks = Object.entries(outputs).filter(([, output]) => secretsIn(output).length > 0);
    expect(leaks.map(([name, output]) => [name, secretsIn(output)])).toEqual([
      [`/players/{uuid} ${dave}`, [FUNDS - RAISED]],
    ]);

    const ownLog = await readOwnLog(world.db, catalog, carol, { kind: "all" });
    expect(secretsIn([ownLog, await bidsOf(...read, carol)])).toEqual([OUTBID, BEATEN]);
    await endAuctions(world);
    expect(secretsIn(await exported())).toEqual([OUTBID, BEATEN, FIRST, RAISED - FIRST]);
  },
);
