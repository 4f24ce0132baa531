import { and, inArray, ne } from "drizzle-orm";
import { groupBy, Refusal } from "@/module-kit/shared";
import type { Turn } from "@/module-kit/site";
import { MAX_KINDS } from "../levels/record-scans";
import { recordCounts } from "../levels/rescore";
import { MAX_INT } from "../protocol";
import type { Sky } from "../store/sky";
import { islands, type Island } from "../tables";
import type { BlockEvent } from "./plugin-routes";

/** A count stops at zero, so breaking a block that was never counted costs the island nothing. */
function countsAfter(island: Island, events: readonly BlockEvent[]): Island["counts"] {
  const counts = new Map(Object.entries(island.counts));
  for (const event of events) {
    if (event.type === "counts") counts.clear();
    const changes = event.type === "counts" ? event.counts : event.changes;
    for (const [block, change] of Object.entries(changes)) {
      const count = Math.min((counts.get(block) ?? 0) + change, MAX_INT);
      if (count > 0) counts.set(block, count);
      else counts.delete(block);
    }
  }
  if (counts.size <= MAX_KINDS) return Object.fromEntries(counts);
  const fault = `Island ${island.id} would have more than ${MAX_KINDS} kinds of block.`;
  throw new Refusal("invalid_input", fault);
}

/** Returns how many of the events were about an island that exists. Call `lockSky` first. */
export async function recordBlockEvents(turn: Turn, sky: Sky, events: readonly BlockEvent[]) {
  if (events.length === 0) return 0;
  const byIsland = groupBy(events, ({ island }) => island);
  const known = await turn.tx
    .select()
    .from(islands)
    .where(and(inArray(islands.id, [...byIsland.keys()]), ne(islands.status, "clearing")));
  let accepted = 0;
  for (const island of known) {
    const own = byIsland.get(island.id) ?? [];
    await recordCounts(turn, sky, island, countsAfter(island, own));
    accepted += own.length;
  }
  return accepted;
}
