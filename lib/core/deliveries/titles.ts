import { sql } from "drizzle-orm";
import type { Turn } from "@/lib/core/ledger/command";
import { timeParam } from "@/lib/platform/db/raw";

/**
 * Queues the title command for one player, or else for everyone who wears a title. The command's
 * text is built when it is claimed, so a late delivery never brings an old title back.
 */
export async function queueTitles({ tx, now }: Turn, player?: string): Promise<void> {
  const who = player ? sql`uuid = ${player}` : sql`title is not null`;
  await tx.execute(sql`
    insert into deliveries (player, kind, text, created_at, updated_at)
    select uuid, 'title', '', ${timeParam(now)}, ${timeParam(now)} from players
    where ${who} and not exists (
      select from deliveries where player = players.uuid and kind = 'title' and state = 'pending')`);
}
