import { and, desc, eq, isNotNull, lt } from "drizzle-orm";
import { loadGiftStacks } from "@/lib/core/announcements/gift-stacks";
import { auditLog } from "@/lib/core/audit/tables";
import { actorName } from "@/lib/core/auth/actor-names";
import { loadPlayers } from "@/lib/core/players/queries";
import { toPage } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";

const PAGE_SIZE = 50;

interface Filter {
  player?: string;
  operation?: number;
  after?: number | undefined;
  /** Leaves out the changes to the site itself. */
  isAboutPlayers?: boolean;
}

export async function readAuditLog(db: Db, { player, operation, after, isAboutPlayers }: Filter) {
  const { id, action, reason, subject, detail, operationId, createdAt } = auditLog;
  const found = await db
    .select({
      id,
      action,
      reason,
      subject,
      detail,
      operationId,
      at: createdAt,
      by: actorName(auditLog.actor),
      player: auditLog.player,
    })
    .from(auditLog)
    .where(
      and(
        player ? eq(auditLog.player, player) : undefined,
        isAboutPlayers ? isNotNull(auditLog.player) : undefined,
        operation ? eq(operationId, operation) : undefined,
        after ? lt(id, after) : undefined,
      ),
    )
    .orderBy(desc(id))
    .limit(PAGE_SIZE + 1);
  const playerOf = await loadPlayers(
    db,
    found.map((row) => row.player),
  );
  const stacksOf = await loadGiftStacks(
    db,
    found.flatMap((row) => Number(row.detail?.giveaway) || []),
  );
  const rows = found.map((row) => ({
    ...row,
    player: row.player ? playerOf(row.player) : null,
    /** What each player got, if the entry is a gift to all players. */
    gifts: stacksOf(Number(row.detail?.giveaway)),
  }));
  return toPage(rows, PAGE_SIZE, (last) => last.id);
}

export type AuditRow = Awaited<ReturnType<typeof readAuditLog>>["rows"][number];

/** The audit log as the API gives it. Its clients count on every entry naming a player. */
export async function readDeedsOnPlayers(db: Db, { after }: Pick<Filter, "after">) {
  const { rows, next } = await readAuditLog(db, { after, isAboutPlayers: true });
  return { rows: rows.flatMap(({ player, ...row }) => (player ? [{ ...row, player }] : [])), next };
}
