import { sql } from "drizzle-orm";
import { z } from "zod";
import { notify } from "@/lib/core/inbox/notify";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { escrowOf, vaultOf } from "@/lib/core/ledger/rules";
import type { Signal } from "@/lib/platform/db/live";
import { checkAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";
import { closeListingRow } from "./close-offer";
import { offerClosed, type StoredListing } from "./offers";
import { settleSales } from "./record-sales";
import type { Part } from "./rules";

type TakenPart = Part<StoredListing>;

const reduceIfUnchanged = statement({
  takes: {
    id: param.bigint,
    had: param.integer,
    taken: param.integer,
    paid: param.bigint,
    taxed: param.bigint,
  },
  gives: z.unknown(),
  sql: ({ id, had, taken, paid, taxed }) => sql`
    update listings
    set amount = amount - ${taken}, sold = sold + ${taken}, price = price - ${paid}, tax = tax - ${taxed}
    where id = ${id} and state = 'open' and amount = ${had} returning id`,
});

/** Takes a part out of its listing's row, and refuses if the row is no longer the one that was read. */
async function takeFromRow(turn: PlayerTurn, { listing, amount, price, tax }: TakenPart) {
  const { id, amount: had } = listing;
  const isUnchanged =
    amount === had
      ? (await closeListingRow(turn, id, "completed")) === had
      : (await reduceIfUnchanged(turn.tx, { id, had, taken: amount, paid: price, taxed: tax }))
          .length > 0;
  if (!isUnchanged) throw offerClosed();
}

const newsOf = ({ listing: { id, amount: had }, amount }: TakenPart): Signal =>
  amount === had ? { closedListing: id } : { reducedListing: { id, left: had - amount } };

/** Sells these parts to the turn's player, and tells their sellers. All of them must be locked. */
export async function takeListings(turn: PlayerTurn, parts: readonly TakenPart[]) {
  const { player: buyer } = turn;
  checkAhead(turn.tx, ...parts.map((part) => takeFromRow(turn, part)));
  const operations = await settleSales(
    turn,
    parts.map(({ listing: { id, asset, currency, player: seller }, ...part }) => ({
      ...part,
      kind: "sale",
      detail: { listing: id },
      asset,
      currency,
      seller,
      buyer,
      goodsFrom: escrowOf(seller),
      fundsFrom: vaultOf(buyer),
    })),
  );
  for (const part of parts) {
    const { asset, currency, player } = part.listing;
    const sold = { asset, amount: part.amount, price: part.price - part.tax, currency };
    await notify(turn, [{ kind: "sold", ...sold, player, other: buyer }], newsOf(part));
  }
  return parts.map(({ listing: { asset }, amount }, index) => ({
    operation: operations[index] ?? 0,
    asset,
    amount,
  }));
}
