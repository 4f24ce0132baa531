import { and, eq, inArray } from "drizzle-orm";
import { holdingsOf } from "@/lib/core/binder/queries";
import { requireKnown } from "@/lib/core/binder/rules";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { holdsAll, vaultContents } from "@/lib/core/ledger/queries";
import { assetIdOf, assets } from "@/lib/core/ledger/tables";
import { requireNotWithheld } from "@/lib/core/module-api/withheld";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { requirePlayer } from "@/lib/core/players/queries";
import { isOpenToOthers } from "@/lib/core/players/visibility";
import { amountIn, isCurrency, splitCard, type Stack } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db, Tx } from "@/lib/platform/db/database";
import type { Trade } from "./rules";
import { loadTradeRule } from "./shortages";
import { requireSumsAllowed } from "./sums";
import { tradeItems, trades } from "./tables";

/**
 * Locks both players and returns the trade. A trade changes only under both locks. With `party`, it
 * refuses a trade that this player is not part of.
 */
export async function lockTrade(tx: Tx, id: number, party?: string) {
  const read = async () => {
    const [trade] = await tx.select().from(trades).where(eq(trades.id, id));
    if (trade && (!party || [trade.initiator, trade.partner].includes(party))) return trade;
    throw new Refusal("not_found", "There is no such trade.");
  };
  const { initiator, partner } = await read();
  const frozen = await lockPlayers(tx, [initiator, partner]);
  return { trade: await read(), frozen };
}

export async function saveTrade(tx: Tx, { id, ...trade }: Trade): Promise<void> {
  await tx.update(trades).set(trade).where(eq(trades.id, id));
}

/** Loads the trades' items, and returns a function that gives one player's column of one trade. */
export async function loadColumns(db: Db, tradeIds: readonly number[]) {
  const rows = await db
    .select({
      trade: tradeItems.tradeId,
      player: tradeItems.player,
      asset: assets.name,
      amount: tradeItems.amount,
    })
    .from(tradeItems)
    .innerJoin(assets, eq(assets.id, tradeItems.assetId))
    .where(inArray(tradeItems.tradeId, [...tradeIds]))
    .orderBy(assets.name);
  return (trade: number, player: string): Stack[] =>
    rows
      .filter((row) => row.trade === trade && row.player === player)
      .map(({ asset, amount }) => ({ asset, amount }));
}

/**
 * Replaces `owner`'s column, which holds `current`. Only amounts that grow are checked, so an item
 * that has left the vault can always be taken out. In the other player's column, a player may only
 * ask for cards that they know of, and for sums. A sum that is asked for is not checked against its
 * owner's balance, which the refusal would give away.
 */
export async function fillColumn(
  { tx, catalog, player }: PlayerTurn,
  tradeId: number,
  owner: string,
  items: readonly Stack[],
  current: readonly Stack[] = [],
) {
  const grown = items.filter(({ asset, amount }) => amount > amountIn(current, asset));
  requireSumsAllowed(catalog, grown);
  const raised = grown.filter(({ asset }) => owner === player || !isCurrency(asset));
  if (owner !== player && raised.length > 0) {
    if (!isOpenToOthers(await requirePlayer(tx, owner))) {
      throw new Refusal(
        "profile_private",
        "This player's cards are private: let them fill their own column.",
      );
    }
    const known = await holdingsOf(tx, player);
    for (const { asset } of raised) requireKnown(catalog, known, asset);
  }
  const isTradable = await loadTradeRule(tx, catalog, raised);
  const refused = raised.find(
    (item) => !isTradable(item.asset) || (owner !== player && !splitCard(item.asset)),
  );
  if (refused)
    throw new Refusal("not_tradable", `"${refused.asset}" cannot be put in this column.`);
  for (const { asset } of raised) await requireNotWithheld(tx, owner, asset);
  if (!holdsAll(await vaultContents(tx, owner), raised)) {
    throw new Refusal("insufficient_balance", "The vault does not hold all of this.");
  }
  await tx
    .delete(tradeItems)
    .where(and(eq(tradeItems.tradeId, tradeId), eq(tradeItems.player, owner)));
  if (items.length === 0) return;
  await tx.insert(tradeItems).values(
    items.map(({ asset, amount }) => ({
      tradeId,
      player: owner,
      assetId: assetIdOf(asset),
      amount,
    })),
  );
}
