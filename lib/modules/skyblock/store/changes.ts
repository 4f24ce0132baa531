import { lte, sql } from "drizzle-orm";
import { distinct } from "@/module-kit/shared";
import { refreshPlayerPages, refreshTopic, type Tx } from "@/module-kit/site";
import { changes, skyWorld } from "../tables";

/** A server that is further behind than this gets the whole state. */
export const REVISIONS_KEPT = 2000;
const PRUNE_EVERY = 100;

export interface Changed {
  islands?: readonly number[];
  bridges?: readonly number[];
  players?: readonly string[];
}

/** No page follows it. It wakes the server that waits for the state. */
export const REVISION_TOPIC = "skyblock/revision/latest";

async function addRevision(tx: Tx, touched: Omit<typeof changes.$inferInsert, "revision">) {
  // The row stays locked until the commit, so revisions become visible in order. With a sequence,
  // a reader could see 8 before 7 was committed, and would never ask for 7.
  const [{ revision } = { revision: 1 }] = await tx
    .insert(skyWorld)
    .values({ revision: 1 })
    .onConflictDoUpdate({ target: skyWorld.id, set: { revision: sql`${skyWorld.revision} + 1` } })
    .returning({ revision: skyWorld.revision });
  await tx.insert(changes).values({ revision, ...touched });
  if (revision % PRUNE_EVERY === 0)
    await tx.delete(changes).where(lte(changes.revision, revision - REVISIONS_KEPT));
  await refreshTopic(tx, REVISION_TOPIC);
}

/**
 * Call this in every transaction that adds, changes or deletes an island, a bridge or a player's
 * row. An island includes its members and bans. It wakes the server that waits for the state, and
 * refreshes the pages that follow `skyblock/island/ID` or `skyblock/bridge/ID`.
 */
export async function markChanged(tx: Tx, changed: Changed = {}): Promise<void> {
  const islands = distinct(changed.islands ?? []);
  const bridges = distinct(changed.bridges ?? []);
  const players = distinct(changed.players ?? []);
  await addRevision(tx, { islands, bridges, players });
  for (const id of islands) await refreshTopic(tx, `skyblock/island/${id}`);
  for (const id of bridges) await refreshTopic(tx, `skyblock/bridge/${id}`);
  await refreshPlayerPages(tx, players);
}

/** The same for a trip that begins or ends, which concerns no page but its player's. */
export async function markTrip(tx: Tx, player: string): Promise<void> {
  await addRevision(tx, { islands: [], bridges: [], players: [] });
  await refreshPlayerPages(tx, [player]);
}
