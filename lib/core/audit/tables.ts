import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { operations } from "@/lib/core/ledger/tables";
import { players } from "@/lib/core/players/tables";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";
import type { Messages } from "@/lib/platform/i18n/messages";

/** Each action is the key of its wording, so adding a message under `staff.actions` adds one. */
export type StaffAction = keyof Messages["staff"]["actions"];

export const auditLog = pgTable(
  "audit_log",
  {
    id: serialId(),
    actor: text().notNull(),
    action: text().$type<StaffAction>().notNull(),
    /** Empty for an action that needs no reason. */
    reason: text().notNull(),
    /** Null for a change to the site itself, such as a staff member's rights. */
    player: uuid().references(() => players.uuid),
    /** The name of what was changed, when that is not a player. */
    subject: text(),
    /** The values that the action's wording needs. */
    detail: jsonb().$type<Record<string, string | number>>(),
    operationId: wholeNumber("operation_id").references(() => operations.id),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("audit_log_by_player").on(table.player, table.id),
    index("audit_log_by_operation").on(table.operationId),
  ],
);
