import { and, count, desc, eq, gt, inArray, lte, sql } from "drizzle-orm";
import { z } from "zod";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import { assets, balances, entries, operations } from "./tables";

export type Amounts = ReadonlyMap<Asset, number>;

const readVault = statement({
  takes: { player: param.uuid },
  gives: z.object({ pairs: z.string().nullable() }),
  sql: ({ player }) => sql`
    select json_agg(json_build_array(name, amount) order by assets.id)::text as pairs
    from balances join assets on assets.id = asset_id
    where player = ${player} and place = 'vault' and amount > 0`,
});

export async function vaultContents(db: Db, player: string): Promise<Amounts> {
  const { pairs } = onlyRow(await readVault(db, { player }));
  return new Map(JSON.parse(pairs ?? "[]") as [Asset, number][]);
}

/** What a player has withdrawn into the game, less what they have deposited. */
export async function inGameContents(db: Db, player: string): Promise<Amounts> {
  const rows = await db
    .select({ asset: assets.name, amount: balances.amount })
    .from(balances)
    .innerJoin(assets, eq(assets.id, balances.assetId))
    .where(and(eq(balances.player, player), eq(balances.place, "game"), gt(balances.amount, 0)));
  return new Map(rows.map((row) => [row.asset, row.amount]));
}

export async function countOperationsSince(
  db: Db,
  kind: OperationKind,
  players: readonly string[],
  since: Date,
  until?: Date,
): Promise<Map<string, number>> {
  const rows = await db
    .select({ player: operations.player, count: count() })
    .from(operations)
    .where(
      and(
        inArray(operations.player, [...players]),
        eq(operations.kind, kind),
        gt(operations.createdAt, since),
        until && lte(operations.createdAt, until),
      ),
    )
    .groupBy(operations.player);
  return new Map(rows.map((row) => [row.player, row.count]));
}

/** What a player's latest opening put in the vault. */
export async function lastOpeningGains(db: Db, player: string): Promise<Amounts> {
  const latest = db
    .select({ id: operations.id })
    .from(operations)
    .where(and(eq(operations.player, player), eq(operations.kind, "opening")))
    .orderBy(desc(operations.createdAt), desc(operations.id))
    .limit(1);
  const rows = await db
    .select({ asset: assets.name, amount: entries.amount })
    .from(entries)
    .innerJoin(assets, eq(assets.id, entries.assetId))
    .where(and(eq(entries.operationId, latest), eq(entries.place, "vault"), gt(entries.amount, 0)))
    .orderBy(entries.line);
  return new Map(rows.map((row) => [row.asset, row.amount]));
}

export const holdsAll = (vault: Amounts, stacks: readonly Stack[]): boolean =>
  stacks.every(({ asset, amount }) => (vault.get(asset) ?? 0) >= amount);
