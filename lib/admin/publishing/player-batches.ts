import { setImmediate as breathe } from "node:timers/promises";
import { asc, gt } from "drizzle-orm";
import { players } from "@/lib/core/players/tables";
import type { Db } from "@/lib/platform/db/database";

const PLAYERS_AT_ONCE = 200;

/**
 * Yields every player's UUID in batches, pausing between them so that the site keeps responding.
 */
export async function* playerBatches(db: Db): AsyncGenerator<string[]> {
  for (let last: string | undefined; ;) {
    const rows = await db
      .select({ uuid: players.uuid })
      .from(players)
      .where(last === undefined ? undefined : gt(players.uuid, last))
      .orderBy(asc(players.uuid))
      .limit(PLAYERS_AT_ONCE);
    if (rows.length === 0) return;
    yield rows.map(({ uuid }) => uuid);
    last = rows.at(-1)?.uuid;
    await breathe();
  }
}
