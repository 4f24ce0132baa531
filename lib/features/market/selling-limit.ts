import { sql } from "drizzle-orm";
import { z } from "zod";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";

const countOpen = statement({
  takes: { player: param.uuid },
  gives: z.object({ open: int8 }),
  sql: ({ player }) => sql`
    select (select count(*) from listings where player = ${player} and state = 'open')
      + (select count(*) from auctions where player = ${player} and state = 'open') as open`,
});

/** How many of the places that `market.max_listings` allows a player's listings and auctions take. */
export const countOnSale = async (db: Db, player: string): Promise<number> =>
  onlyRow(await countOpen(db, { player })).open;

/** Refuses a player who may open no more listings or auctions. The player must be locked. */
export async function requireRoomToSell({ tx, catalog, player }: PlayerTurn): Promise<void> {
  const { max_listings: max } = catalog.settings.market;
  if ((await countOnSale(tx, player)) >= max)
    throw new Refusal(
      "too_many_listings",
      `A player has at most ${max} open listings and auctions.`,
    );
}
