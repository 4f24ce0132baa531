import type { Asset } from "@/lib/platform/base/asset";
import {
  findCard,
  findOpenable,
  type Booster,
  type Catalog,
  type EventState,
  type EventStates,
  type Group,
} from "./catalog";
import { isOnSale, runOf, type SaleWindow } from "./sale-window";

export type DatedEvent = Group & { active: SaleWindow };

const isDated = (group: Group | undefined): group is DatedEvent => group?.active !== undefined;

export const datedEvents = ({ groups }: Catalog): DatedEvent[] =>
  [...groups.values()].filter(isDated);

/** What decides an event's state, besides its dates. The days are local ones. */
export interface Calendar {
  today: string;
  /** The day on which the config's version was published. */
  publishedOn: string;
  /** The events that players already know, and that are therefore never upcoming again. */
  revealed: ReadonlySet<string>;
}

/** An event is upcoming until its first run on this site, and is past between two runs. */
export function stateOf({ id, active }: DatedEvent, calendar: Calendar): EventState {
  const { today, publishedOn, revealed } = calendar;
  if (isOnSale(active, today)) return "running";
  return !revealed.has(id) && today < runOf(active, publishedOn).from ? "upcoming" : "past";
}

export const statesOf = (catalog: Catalog, calendar: Calendar): EventStates =>
  new Map(datedEvents(catalog).map((event) => [event.id, stateOf(event, calendar)]));

export const runningEvents = (catalog: Catalog): DatedEvent[] =>
  datedEvents(catalog).filter(({ id }) => catalog.events?.get(id) === "running");

export const isPastEvent = ({ events }: Catalog, { id }: Pick<Group, "id">): boolean =>
  events?.get(id) === "past";

/** Whether the collection is an event that has not begun, or that is over. */
export const isOutOfSeason = ({ events }: Catalog, group: string): boolean =>
  (events?.get(group) ?? "running") !== "running";

/**
 * The events that a booster belongs to. It has some only if its `collections` are all events with
 * dates. Any other booster exists all year, and holds an event's cards only while the event runs.
 */
export function eventsOf({ groups }: Catalog, { collections }: Booster): DatedEvent[] {
  const named = collections.map((id) => groups.get(id));
  return named.every(isDated) ? named : [];
}

export const boostersOf = (catalog: Catalog, { id }: Group): Booster[] =>
  [...catalog.boosters.values()].filter((booster) =>
    eventsOf(catalog, booster).some((event) => event.id === id),
  );

/** The boosters that the event's mobs drop while it runs. */
export const boostersDroppedIn = (catalog: Catalog, event: Group): Booster[] =>
  event.droppedBy.size === 0
    ? []
    : boostersOf(catalog, event).filter((booster) => booster.drop_chance > 0);

/** Whether the booster belongs to events, and none of them is running. */
export function isBoosterOutOfSeason(catalog: Catalog, booster: Booster): boolean {
  const events = eventsOf(catalog, booster);
  return events.length > 0 && events.every(({ id }) => isOutOfSeason(catalog, id));
}

/** Whether the item is in the config, but is hidden as part of an upcoming event. */
export function isWithheld(catalog: Catalog, asset: Asset): boolean {
  const isIn = (one: Catalog) => Boolean(findCard(one, asset) ?? findOpenable(one, asset));
  return catalog.whole !== undefined && isIn(catalog.whole) && !isIn(catalog);
}
