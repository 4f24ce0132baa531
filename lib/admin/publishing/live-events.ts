import { datedEvents } from "@/lib/content/catalog/event-states";
import { wholeCatalog } from "@/lib/content/config/versions";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { localDay } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";

/** The live version's events that have dates, and the state of each. */
export async function liveEvents(context: Context, actor: Actor) {
  requireAdmin(actor);
  const catalog = await wholeCatalog(context);
  return {
    today: localDay(context.now(), catalog.settings.timezone),
    events: datedEvents(catalog).map(({ id, active }) => ({
      id,
      active,
      state: catalog.events?.get(id),
    })),
  };
}

export type LiveEvents = Awaited<ReturnType<typeof liveEvents>>;
