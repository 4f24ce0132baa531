import { and, desc, eq, lt } from "drizzle-orm";
import { actorName } from "@/lib/core/auth/actor-names";
import type { Turn } from "@/lib/core/ledger/command";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import { actorRef } from "@/lib/platform/base/actor";
import { toPage } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { auditLog, type StaffAction } from "./tables";

const PAGE_SIZE = 50;

interface Deed {
  action: StaffAction;
  reason: string;
  player: string;
  operationId?: number;
}

/**
 * Records a staff action in the audit log. Call it in the action's own transaction, so that a
 * missing reason refuses the whole action.
 */
export async function audit({ tx, actor, now }: Turn, deed: Deed): Promise<void> {
  if (deed.reason === "")
    throw new Refusal("reason_required", "Give a reason: it goes in the audit log.");
  await tx.insert(auditLog).values({ ...deed, actor: actorRef(actor), createdAt: now });
}

export async function readAuditLog(
  db: Db,
  { player, operation, after }: { player?: string; operation?: number; after?: number | undefined },
) {
  const { id, action, reason, operationId, createdAt } = auditLog;
  const rows = await db
    .select({
      id,
      action,
      reason,
      operationId,
      at: createdAt,
      by: actorName(auditLog.actor),
      player: playerColumns,
    })
    .from(auditLog)
    .innerJoin(players, eq(players.uuid, auditLog.player))
    .where(
      and(
        player ? eq(auditLog.player, player) : undefined,
        operation ? eq(operationId, operation) : undefined,
        after ? lt(id, after) : undefined,
      ),
    )
    .orderBy(desc(id))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.id);
}

export type AuditRow = Awaited<ReturnType<typeof readAuditLog>>["rows"][number];
