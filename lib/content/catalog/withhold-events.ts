import { RARITIES } from "@/lib/platform/base/rarity";
import type { Booster, Card, Catalog, EventStates, HeldDeals } from "./catalog";
import { eventsOf, isBoosterOutOfSeason, isOutOfSeason } from "./event-states";
import { buildPool } from "./pool";

const kept = <T>(entries: ReadonlyMap<string, T>, keeps: (entry: T) => boolean) =>
  new Map([...entries].filter(([, entry]) => keeps(entry)));

const isUpcoming = ({ events }: Catalog, group: string | undefined) =>
  group !== undefined && events?.get(group) === "upcoming";

/** The booster as players may know it. There is none if all its events are upcoming. */
function boosterInSeason(whole: Catalog, booster: Booster): Booster[] {
  const collections = booster.collections.filter((id) => !isUpcoming(whole, id));
  if (eventsOf(whole, booster).length > 0 && collections.length === 0) return [];
  // Nothing gives a past event's booster any more. The sealed ones that players own keep their cards.
  const isLeftOver = isBoosterOutOfSeason(whole, booster);
  const isDrawn = ({ group }: Card) =>
    !isOutOfSeason(whole, group) || (isLeftOver && collections.includes(group));
  const cards = RARITIES.flatMap((rarity) => booster.pool.cards[rarity]).filter(isDrawn);
  return [
    {
      ...booster,
      collections,
      extra_cards: booster.extra_cards.filter(
        (id) => !isUpcoming(whole, whole.cards.get(id)?.group),
      ),
      pool: buildPool(cards, booster.pool.rules),
    },
  ];
}

function dealsWithoutUpcoming(whole: Catalog): HeldDeals | undefined {
  const deals = Object.entries(whole.heldDeals ?? {}).map(([period, deal]) => [
    period,
    { ...deal, kept: deal.kept.filter(({ collection }) => !isUpcoming(whole, collection)) },
  ]);
  return whole.heldDeals && (Object.fromEntries(deals) as HeldDeals);
}

/**
 * The catalog that players get while the events are in these states. An upcoming event is left out
 * with its cards, boosters, objectives and titles, as if the config did not have it. That is why no
 * page, menu or command needs a check of its own.
 */
export function withholdEvents(written: Catalog, events: EventStates): Catalog {
  if (events.size === 0) return written;
  const whole = { ...written, events };
  const isShown = (group: string | undefined) => !isUpcoming(whole, group);
  const titles = Object.entries(whole.settings.titles).filter(([, one]) => isShown(one.collection));
  const boosters = [...whole.boosters.values()].flatMap((one) => boosterInSeason(whole, one));
  return {
    ...whole,
    whole,
    settings: { ...whole.settings, titles: Object.fromEntries(titles) },
    groups: kept(whole.groups, ({ id }) => isShown(id)),
    cards: kept(whole.cards, ({ group }) => isShown(group)),
    boosters: new Map(boosters.map((booster) => [booster.id, booster])),
    objectives: kept(whole.objectives, ({ collection }) => isShown(collection)),
    heldDeals: dealsWithoutUpcoming(whole),
  };
}
