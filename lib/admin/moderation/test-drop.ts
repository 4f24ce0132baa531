import { and, desc, eq } from "drizzle-orm";
import { z } from "zod";
import { openables, type Openable } from "@/lib/content/catalog/catalog";
import { isBoosterOutOfSeason } from "@/lib/content/catalog/event-states";
import { audit } from "@/lib/core/audit/audit";
import { auditLog } from "@/lib/core/audit/tables";
import { announceDrop, FLEETING_MS } from "@/lib/core/deliveries/queue";
import { deliveries } from "@/lib/core/deliveries/tables";
import { playerCommand } from "@/lib/core/ledger/command";
import { operations } from "@/lib/core/ledger/tables";
import { eventDrops } from "@/lib/features/packs/drops";
import { grant } from "@/lib/link/game-commands/grant-asset";
import { requireAdmin } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";

/**
 * Grants a pack and announces it in the game as a drop, to test the link from end to end. While an
 * event's booster drops, it is that booster.
 */
export const sendTestDrop = playerCommand({
  name: "test-drop",
  input: z.object({ reason: z.string() }),
  authorize: requireAdmin,
  async run(turn, { reason }) {
    const { catalog, player } = turn;
    const isStillGiven = (one: Openable) =>
      one.kind === "pack" || !isBoosterOutOfSeason(catalog, one);
    const asset = (eventDrops(catalog)[0]?.booster ?? openables(catalog).find(isStillGiven))?.asset;
    if (!asset) throw new Refusal("unknown_asset", "The config has no pack.");
    const { operation } = await grant(turn, { asset, amount: 1 });
    await audit(turn, { action: "test_drop", reason, player, operationId: operation });
    await announceDrop(turn, player, asset);
    return { asset };
  },
});

/**
 * Tells the set-up checklist whether the player has seen a drop in the game. A real drop counts as
 * "seen", and so does a test drop whose delivery has been pruned.
 */
export async function testDropState({ db, now }: Pick<Context, "db" | "now">, player: string) {
  const [last] = await db
    .select({ state: deliveries.state, at: deliveries.createdAt })
    .from(deliveries)
    .where(and(eq(deliveries.player, player), eq(deliveries.kind, "drop")))
    .orderBy(desc(deliveries.position))
    .limit(1);
  const isOpen = last?.state === "pending" || last?.state === "claimed";
  if (isOpen && addMs(last.at, FLEETING_MS) > now()) return "sent";
  const isDrop = and(eq(operations.player, player), eq(operations.kind, "drop"));
  if (last?.state === "done" || (await db.$count(operations, isDrop)) > 0) return "seen";
  if (last) return "missed";
  const isTest = and(eq(auditLog.player, player), eq(auditLog.action, "test_drop"));
  return (await db.$count(auditLog, isTest)) > 0 ? "seen" : "none";
}
