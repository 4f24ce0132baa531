import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { KINDS_OF_VALUE } from "./kinds";
import { deliveries } from "./tables";

const { id, kind, state } = deliveries;

const isOfValue = inArray(kind, KINDS_OF_VALUE);

/** The ids of the item, command and money deliveries that no server has claimed yet. */
export async function waitingDeliveries(db: Db): Promise<string[]> {
  const rows = await db
    .select({ id })
    .from(deliveries)
    .where(and(eq(state, "pending"), isOfValue));
  return rows.map((row) => row.id);
}

/**
 * After a restore, a delivery that the backup shows as open may in fact have been carried out, and
 * would be carried out twice. This marks each one as uncertain for staff to decide, except those in
 * `stillWaiting`. Returns how many it marked.
 */
export async function doubtOpenDeliveries(db: Db, now: Date, stillWaiting: string[]) {
  const known = sql`select jsonb_array_elements_text(${jsonParam(stillWaiting)})::uuid`;
  const isOpen = inArray(state, ["pending", "claimed"]);
  const doubted = await db
    .update(deliveries)
    .set({ state: "uncertain", reason: "restored", retryAt: null, updatedAt: now })
    .where(and(isOpen, isOfValue, sql`${id} not in (${known})`))
    .returning({ id });
  return doubted.length;
}
