import { and, eq, inArray, sql, type Column } from "drizzle-orm";
import { assetIdOf, assets, balances, siteMode, type Catalog, type Db } from "@/module-kit/site";
import { CREDITS } from "./names";

/** A mirror has no money of its own, whatever its config says. */
export const hasCoins = async (db: Db, { settings }: Catalog): Promise<boolean> =>
  settings.money.enabled && (await siteMode(db)) !== "mirror";

export interface Wallet {
  /** In cents. Show it only if the site `hasCoins`. */
  coins: number;
  credits: number;
}

/**
 * What each of these players can spend, in one query. It is for their own eyes: a bid takes its secret
 * maximum from the wallet, so others are shown `coinsWithEscrow`.
 */
export async function walletsOf(db: Db, players: readonly string[]): Promise<Map<string, Wallet>> {
  const wallets = new Map(players.map((player) => [player, { coins: 0, credits: 0 }]));
  const rows = await db
    .select({ player: balances.player, asset: assets.name, amount: balances.amount })
    .from(balances)
    .innerJoin(assets, eq(assets.id, balances.assetId))
    .where(
      and(
        inArray(balances.player, [...players]),
        eq(balances.place, "vault"),
        inArray(assets.name, ["money", CREDITS]),
      ),
    );
  for (const { player, asset, amount } of rows) {
    const wallet = wallets.get(player);
    if (wallet) wallet[asset === CREDITS ? "credits" : "coins"] = amount;
  }
  return wallets;
}

/**
 * A player's coins as others may see them, in cents. Escrow counts, or each bid would give away its
 * secret maximum, and an order would hide wealth.
 */
export const coinsWithEscrow = (player: Column) =>
  sql`(select coalesce(sum(${balances.amount}), 0) from ${balances}
    where ${balances.player} = ${player} and ${balances.place} in ('vault', 'escrow')
      and ${balances.assetId} = ${assetIdOf("money")})`;

export const walletOf = async (db: Db, player: string): Promise<Wallet> =>
  (await walletsOf(db, [player])).get(player) ?? { coins: 0, credits: 0 };
