import { and, asc, eq, inArray, lt, ne, notLike, or, sql } from "drizzle-orm";
import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import type { DeliveryKind } from "@/lib/contracts/protocol/deliveries";
import type { MoneyKind } from "@/lib/contracts/protocol/money";
import type { Turn } from "@/lib/core/ledger/command";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import { addMs, DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { sendAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";
import type { StackKind } from "./kinds";
import { deliveries } from "./tables";

const LISTED = 200;
const TEXT_KINDS = ["command", "message", "broadcast"] as const;

/** These kinds lapse after `FLEETING_MS`, since the player would not be expecting them later. */
export const FLEETING_KINDS = ["sign_in", "drop"] as const;
export const FLEETING_MS = 2 * MINUTE_MS;

export type NewDelivery = { player: string } & (
  | { kind: Exclude<DeliveryKind, "item" | MoneyKind>; text: string }
  | { kind: MoneyKind; id: string; amount: number }
  | ({ kind: StackKind; id: string; text?: string } & Stack)
);

const insertDeliveries = statement({
  takes: { queued: param.json, now: param.time },
  sql: ({ queued, now }) => sql`
    insert into deliveries (id, player, kind, text, asset_id, amount, created_at, updated_at)
    select coalesce(id, gen_random_uuid()), player, kind, coalesce(text, ''),
      (select assets.id from assets where name = asset), amount, ${now}, ${now}
    from jsonb_to_recordset(${queued})
      as delivery(id uuid, player uuid, kind text, text text, asset text, amount integer)`,
});

export async function queueDeliveries(
  { tx, now }: Pick<Turn, "tx" | "now">,
  queued: readonly NewDelivery[],
): Promise<void> {
  if (queued.length > 0) await sendAhead(tx, insertDeliveries(tx, { queued, now }));
}

/**
 * Announces a pack in the game as a drop, for a pack that was granted and not dropped by a kill.
 */
export async function announceDrop(turn: Turn, player: string, asset: Asset): Promise<void> {
  await queueDeliveries(turn, [{ player, kind: "drop", text: asset }]);
  await signal(turn.tx, { players: [player] });
}

/**
 * A player's pending commands and messages, with their current name filled in. A command that needs
 * the name is left out if the name is unsafe in a command.
 */
export async function pendingDeliveries(db: Db, player: { uuid: string; name: string }) {
  const needsNoName = or(
    ne(deliveries.kind, "command"),
    notLike(deliveries.text, "%\\%player\\%%"),
  );
  const { id, text, createdAt } = deliveries;
  const rows = await db
    .select({ id, kind: sql<(typeof TEXT_KINDS)[number]>`${deliveries.kind}`, text, createdAt })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.player, player.uuid),
        eq(deliveries.state, "pending"),
        inArray(deliveries.kind, TEXT_KINDS),
        isSafeInCommand(player.name) ? undefined : needsNoName,
      ),
    )
    .orderBy(asc(deliveries.position))
    .limit(LISTED);
  return rows.map((row) => ({ ...row, text: withPlayer(row.text, player) }));
}

/** Deletes old messages and announcements. Item, command and money deliveries stay as a record. */
export async function pruneDeliveries({ db, now }: Context): Promise<void> {
  const { kind, state, updatedAt } = deliveries;
  const isSaid = and(inArray(kind, ["message", "broadcast", "title"]), ne(state, "pending"));
  await db
    .delete(deliveries)
    .where(and(or(isSaid, inArray(kind, FLEETING_KINDS)), lt(updatedAt, addMs(now(), -DAY_MS))));
}
