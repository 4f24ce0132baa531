import { and, inArray, ne } from "drizzle-orm";
import { groupBy, parseInput, Refusal } from "@/module-kit/shared";
import { claimEvents, type Actor, type Context } from "@/module-kit/site";
import { refuse } from "../islands/refusals";
import { MAX_KINDS } from "../levels/record-scans";
import { recordCounts } from "../levels/rescore";
import { MAX_INT } from "../protocol";
import { islands, type Island } from "../tables";
import { asHost } from "./host";
import { PLUGIN_ROUTES, type PluginEvent } from "./plugin-routes";

/** A count stops at zero, so breaking a block that was never counted costs the island nothing. */
function countsAfter(island: Island, events: readonly PluginEvent[]): Island["counts"] {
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

export async function recordPluginEvents(context: Context, actor: Actor, input: unknown) {
  const { events } = parseInput(PLUGIN_ROUTES.recordSkyblockEvents.body, input);
  return asHost(context, actor, async (turn, sky, serverId) => {
    // The next scan would overwrite them. Refused, they keep their ids and can be sent again.
    if (!sky.capabilities.includes("levels")) throw refuse("sky_not_declared");
    const fresh = await claimEvents(turn.tx, serverId, events);
    const byIsland = groupBy(fresh, ({ island }) => island);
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
    return { accepted, repeated: events.length - fresh.length, ignored: fresh.length - accepted };
  });
}
