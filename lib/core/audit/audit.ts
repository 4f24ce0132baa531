import type { Turn } from "@/lib/core/ledger/command";
import { actorRef } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { auditLog } from "./tables";

type Author = Pick<Turn, "tx" | "actor" | "now">;

type Deed = Omit<typeof auditLog.$inferInsert, "id" | "actor" | "createdAt">;

/**
 * Records an action that needs no reason, such as a change to the site's team. Call it in the
 * action's own transaction.
 */
export async function auditChange(
  { tx, actor, now }: Author,
  { reason = "", ...deed }: Omit<Deed, "reason"> & { reason?: string },
): Promise<void> {
  await tx.insert(auditLog).values({ ...deed, reason, actor: actorRef(actor), createdAt: now });
}

export function requireReason(reason: string): void {
  if (reason === "")
    throw new Refusal("reason_required", "Give a reason: it goes in the audit log.");
}

/**
 * Records an action that needs a reason. Call it in the action's own transaction, so that a missing
 * reason refuses the whole action.
 */
export async function audit(author: Author, deed: Deed): Promise<void> {
  requireReason(deed.reason);
  await auditChange(author, deed);
}
