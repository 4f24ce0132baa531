import { gt, sql } from "drizzle-orm";
import type { Db, Turn } from "@/module-kit/site";
import type { Capability } from "../protocol";
import { takeovers } from "./tables";

const OF_WORK = ["quests", "bonus"] as const;

/** Call this with SkyBlock locked, whenever the capabilities are set. */
export async function recordTakeovers(
  { tx, now }: Pick<Turn, "tx" | "now">,
  declared: readonly Capability[],
  until = now,
): Promise<void> {
  const ended = await tx
    .update(takeovers)
    .set({ endsAt: now })
    .where(gt(takeovers.endsAt, now))
    .returning();
  const rows = OF_WORK.filter((one) => declared.includes(one)).map((capability) => ({
    capability,
    startsAt: ended.find((span) => span.capability === capability)?.startsAt ?? now,
    endsAt: until,
  }));
  if (rows.length === 0) return;
  await tx
    .insert(takeovers)
    .values(rows)
    .onConflictDoUpdate({
      target: [takeovers.capability, takeovers.startsAt],
      set: { endsAt: sql`excluded.ends_at` },
    });
}

/** Gives a test of whether a plugin had a capability at any moment between two times, both included. */
export async function loadTakeovers(db: Db, since: Date) {
  const spans = await db.select().from(takeovers).where(gt(takeovers.endsAt, since));
  return (wanted: (typeof OF_WORK)[number], from: Date, to: Date) =>
    spans.some(
      ({ capability, startsAt, endsAt }) =>
        capability === wanted && startsAt <= to && endsAt > from,
    );
}
