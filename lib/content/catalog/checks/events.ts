import type { Entries } from "../build-catalog";
import { findCard, findOpenable, type Booster, type Catalog } from "../catalog";
import { datedEvents, eventsOf, type DatedEvent } from "../event-states";
import { at, error, warning, type Finding, type Place } from "../finding";
import { canBeDrawn } from "../pool";
import { readRewardCommand } from "../reward-commands";
import { withholdEvents } from "../withhold-events";
import { boosterChances, boosterContent } from "./damage";
import { checkEconomy } from "./economy";
import { everyReward } from "./rewards";

const datesOf = (id: string): Place => ["groups", id, "active"];

/** The places that decide which events a booster belongs to. */
const ownershipOf = ({ id, collections }: Booster): Place[] => [
  ["boosters", id, "collections"],
  ...collections.map(datesOf),
];

function* checkDrop(catalog: Catalog, booster: Booster): Generator<Finding> {
  const { id } = booster;
  const [events, place] = [eventsOf(catalog, booster), ["boosters", id, "drop_chance"] as const];
  if (events.length === 0) {
    yield at(place, warning("never_dropped.no_event", { id }), ownershipOf(booster));
  } else if (events.every(({ droppedBy }) => droppedBy.size === 0)) {
    const needs = events.map((event): Place => ["groups", event.id, "mobs"]);
    const group = events.map((event) => event.id).join(", ");
    yield at(place, warning("never_dropped.no_event_mob", { id, group }), needs);
  }
}

function* checkBooster(catalog: Catalog, booster: Booster): Generator<Finding> {
  const { id, collections, drop_chance, show_sale_start, sale } = booster;
  if (drop_chance > 0) yield* checkDrop(catalog, booster);
  if (eventsOf(catalog, booster).length > 0) return;
  const group = collections.find((one) => catalog.groups.get(one)?.active);
  if (group) {
    const remark = warning("event_booster.mixed", { id, group });
    yield at(["boosters", id, "collections"], remark, ownershipOf(booster));
  }
  if (show_sale_start && !sale) {
    const needs: Place[] = [...ownershipOf(booster), ["boosters", id, "sale"]];
    yield at(["boosters", id, "show_sale_start"], warning("ignored_key.sale_start", { id }), needs);
  }
}

/** A booster that exists all year must also be sound on the days when it holds no event's cards. */
function* checkBetweenEvents(catalog: Catalog): Generator<Finding> {
  const states = new Map(datedEvents(catalog).map(({ id }) => [id, "upcoming"] as const));
  const between = withholdEvents(catalog, states);
  for (const { id, pool } of between.boosters.values()) {
    const written = catalog.boosters.get(id);
    if (!written || !canBeDrawn(written.pool) || canBeDrawn(pool)) continue;
    const needs = [...boosterContent(catalog, written), ...boosterChances(written)];
    yield at(["boosters", id], error("empty_pool.between_events", { id }), needs);
  }
  const reported = new Set([...checkEconomy(catalog)].map(({ place }) => place.join()));
  for (const finding of checkEconomy(between))
    if (!reported.has(finding.place.join())) yield finding;
}

function eventsGivenBy(catalog: Catalog, written: string): DatedEvent[] {
  const command = readRewardCommand(catalog, written, undefined);
  if (command.does !== "give") return [];
  const { asset } = command.stack;
  const [card, openable] = [findCard(catalog, asset), findOpenable(catalog, asset)];
  if (openable?.kind === "booster") return eventsOf(catalog, openable);
  return datedEvents(catalog).filter(({ id }) => id === card?.group);
}

/** Warns of a reward that players see all year, but that gives something of an event. */
function* checkRewards(catalog: Catalog): Generator<Finding> {
  for (const [owner, { commands }, groups] of everyReward(catalog)) {
    for (const [index, written] of commands.entries()) {
      const events = eventsGivenBy(catalog, written);
      const isTheirOwn = groups.every((group) => events.some(({ id }) => id === group?.id));
      if (events[0] && !isTheirOwn)
        yield at([...owner, "commands", index], warning("event_reward", { group: events[0].id }));
    }
  }
}

export function* checkEvents(entries: Entries, catalog: Catalog): Generator<Finding> {
  for (const booster of catalog.boosters.values()) yield* checkBooster(catalog, booster);
  if (datedEvents(catalog).length === 0) return;
  for (const [id, { active, event }] of entries.groups) {
    if (active && !event)
      yield at(datesOf(id), warning("active_without_event", { id }), [["groups", id, "event"]]);
  }
  yield* checkBetweenEvents(catalog);
  yield* checkRewards(catalog);
}
