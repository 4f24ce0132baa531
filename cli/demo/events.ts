import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { boostersOf, runningEvents } from "@/lib/content/catalog/event-states";
import { setAt, type Change } from "@/lib/content/config/edit/places";
import { latestVersion, wholeCatalog } from "@/lib/content/config/versions";
import { OPERATOR } from "@/lib/platform/base/actor";
import { addMs, DAY_MS, localDay } from "@/lib/platform/base/time";
import type { Site } from "@/lib/platform/site/site";
import type { SimulatedPlayer } from "./cast";
import { give } from "./collecting";
import type { Stage } from "./stage";
import { STAR_NIGHT, withStarNight } from "./star-night";

/** Each event's first and last day, counted from today. The cast plays during both. */
const SCHEDULE = [
  { id: "halloween", state: "past", from: -31, until: -12 },
  { id: STAR_NIGHT, state: "running", from: -9, until: 12 },
];

/**
 * Makes sure that the demo has one running event and one past event, on whichever day it starts.
 * `publisher` is the site, with the clock by which the config is published.
 */
export async function scheduleEvents(site: Site, publisher = site): Promise<void> {
  const [catalog, live] = await Promise.all([wholeCatalog(site), latestVersion(site.db)]);
  const states = new Set(catalog.events?.values());
  if (!live || (states.has("running") && states.has("past"))) return;
  const day = (offset: number) =>
    localDay(addMs(site.now(), offset * DAY_MS), catalog.settings.timezone).slice("YYYY-".length);
  const dates = SCHEDULE.filter(({ id }) => id === STAR_NIGHT || catalog.groups.has(id))
    .filter(({ id, state }) => catalog.events?.get(id) !== state)
    .map(({ id, from, until }): Change => [
      ["groups", id, "active"],
      { from: day(from), until: day(until) },
    ]);
  const files = setAt(
    catalog.groups.has(STAR_NIGHT) ? live.files : withStarNight(live.files),
    dates,
  );
  await publishConfig(publisher, OPERATOR, { files, note: "Schedule the events" });
}

export async function joinEvents(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const { catalog, context } = stage;
  for (const { asset } of runningEvents(catalog).flatMap((event) => boostersOf(catalog, event)))
    if (context.random(150) < player.zeal) await give(stage, player, asset, 1);
}
