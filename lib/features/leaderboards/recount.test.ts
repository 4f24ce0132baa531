// @module-tag slow
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { assets, entries, operations } from "@/lib/core/ledger/tables";
import { distinct, groupBy, sum } from "@/lib/platform/base/lists";
import { figuresOf } from "@/test/progression";
import { simulate } from "@/test/simulation/simulate";
import { createWorld } from "@/test/world";
import { readLeaderboard } from "./queries";
import { refreshLeaderboards } from "./refresh";

function readLedger(db) {
  const { id, kind, player: initiator, counterparty, detail } = operations;
  const { player, place, amount } = entries;
  return db
    .select({
      id,
      kind,
      initiator,
      counterparty,
      detail,
      at: operations.createdAt,
      player,
      place,
      amount,
      asset: assets.name,
    })
    .from(operations)
    .leftJoin(entries, eq(entries.operationId, id))
    .leftJoin(assets, eq(assets.id, entries.assetId))
    .orderBy(id);
}

/** Recomputes a player's figures from nothing but the ledger's lines and the list of cards. */
function recount(ledger, cards, player) {
  const lines = ledger.filter((line) => line.player === player && line.place === "vault");
  const isCopy = (card, { asset }) => [`card:${card.id}`, `holo:${card.id}`].includes(asset);
  const isCard = (line) => cards.some((card) => isCopy(card, line));
  const gains = lines.filter(({ amount }) => amount > 0);
  const firstGain = (card) => gains.find((line) => isCopy(card, line));
  const moved = (kinds, wanted) =>
    Math.abs(
      sum(
        lines
          .filter((line) => kinds.includes(line.kind) && wanted(line))
          .map(({ amount }) => amount),
      ),
    );
  const opened = (prefix) => moved(["opening"], ({ asset }) => asset.startsWith(prefix));
  const finishes = [...groupBy(cards, (card) => card.group)]
    .filter(([, own]) => own.every(firstGain))
    .map(([collection, own]) => ({
      collection,
      uuid: player,
      atMs: Math.max(...own.map((card) => firstGain(card).at)),
    }));
  const trades = ledger.filter(
    (line) => line.kind === "trade" && [line.initiator, line.counterparty].includes(player),
  );
  const dustIn = (some) =>
    sum(some.filter(({ asset }) => asset === "dust").map(({ amount }) => amount));
  // The public figure includes what the player has locked in bids, which keeps a maximum secret.
  const inBids = ledger.filter(
    (line) =>
      line.player === player &&
      line.place === "escrow" &&
      (line.detail.bidOn ?? line.detail.auction),
  );
  return {
    finishes,
    figures: {
      cards: cards.filter(firstGain).length,
      legendaries: cards.filter((card) => card.rarity === "LEGENDARY" && firstGain(card)).length,
      holos: cards.filter(({ id }) => gains.some(({ asset }) => asset === `holo:${id}`)).length,
      collections: finishes.length,
      packs: opened("pack:"),
      boosters: opened("booster:"),
      dust: dustIn(lines) + dustIn(inBids),
      trades: new Set(trades.map(({ id }) => id)).size,
      recycled: moved(["recycling"], isCard),
      bought: moved(
        ["shop", "sale", "fill", "auction_sale"],
        (line) => isCard(line) && line.amount > 0,
      ),
    },
  };
}

test(
  "boards and stats equal a recount of the ledger after mixed play",
  { timeout: 120_000 },
  async () => {
    const world = await createWorld();
    const { players } = await simulate(world, { steps: 1000 });
    await refreshLeaderboards(world);
    const ledger = await readLedger(world.db);
    const cards = [...(await liveCatalog(world.db)).cards.values()].filter((card) => !card.secret);
    const counts = players.map((uuid) => ({ uuid, ...recount(ledger, cards, uuid) }));
    const rowsOf = async (board) => (await readLeaderboard(world.db, board, 1)).rows;

    for (const { uuid, figures } of counts)
      expect(await figuresOf(world, uuid)).toMatchObject(figures);

    for (const board of ["cards", "legendaries", "holos", "packs"]) {
      const scoreOf = (figures) => figures[board] + (board === "packs" ? figures.boosters : 0);
      const expected = counts
        .map(({ uuid, figures }) => [uuid, scoreOf(figures)])
        .filter(([, score]) => score > 0);
      const rows = await rowsOf(board);
      expect(rows.map(({ uuid, score }) => [uuid, score]).sort(), board).toEqual(expected);
      expect(rows, board).toEqual(rows.toSorted((a, b) => b.score - a.score));
    }

    // A gift to all players can finish a collection for several of them at the same instant.
    const finishes = groupBy(
      counts.flatMap((count) => count.finishes),
      (finish) => finish.collection,
    );
    const firsts = await rowsOf("firsts");
    expect(firsts.map((row) => row.collection).sort()).toEqual([...finishes.keys()].sort());
    for (const { collection, uuid } of firsts) {
      const times = new Map(finishes.get(collection).map((one) => [one.uuid, one.atMs]));
      expect(times.get(uuid), collection).toBe(Math.min(...times.values()));
    }

    // A figure that stayed at 0 for every player was not really tested by the simulation.
    const unmoved = Object.keys(counts[0].figures).filter((name) =>
      counts.every(({ figures }) => figures[name] === 0),
    );
    expect(unmoved).toEqual([]);
    expect(distinct(ledger.map(({ kind }) => kind))).toEqual(
      expect.arrayContaining(["shop", "sale", "fill", "auction_sale", "reversal"]),
    );
  },
);
