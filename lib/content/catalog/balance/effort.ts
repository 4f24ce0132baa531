import { sum } from "@/lib/platform/base/lists";
import type { Booster, Card, Catalog, Group, Openable } from "../catalog";
import { perCatalog } from "../catalog";
import { boostersDroppedIn } from "../event-states";
import { expectedCopies } from "../odds";
import { completionOf, type Completion } from "./completion";

/** The average effort for one player to finish a collection without trades, shop or rewards. */
export interface Effort {
  /** How many cards there are to find, not counting secret ones. */
  cards: number;
  /**
   * The collection's pack. If no pack can finish it, the booster that does so soonest, and first
   * among those that mobs drop.
   */
  source: Openable;
  completion: Completion;
  /** How many mobs the player must kill. Null when no mob drops the source. */
  kills: number | null;
  /** `kills` for a player who recycles non-holo duplicates and opens the packs that they return. */
  killsRecycling: number | null;
}

const countedCards = (group: Group) => group.cards.filter(({ secret }) => !secret);

/**
 * The average number of packs that recycling the duplicates returns. The figure is exact: Wald's
 * identity gives the copies drawn of each card, and all but the first are duplicates.
 */
function packsReturned({ settings }: Catalog, source: Openable, cards: Card[], openings: number) {
  const copies = expectedCopies(source.pool);
  const returned = cards.map(({ id, rarity }) => {
    const duplicates = (copies.get(id) ?? 0) * openings - 1;
    return (duplicates * settings.dust.pack_chance[rarity]) / 100;
  });
  return sum(returned) * (1 - settings.holo.chance / 100);
}

/** The boosters that can finish a collection, quickest first. */
export function boostersFinishing(catalog: Catalog, group: Group) {
  const cards = countedCards(group);
  return [...catalog.boosters.values()]
    .flatMap((source): { source: Booster; completion: Completion }[] => {
      const completion = completionOf(source.pool, cards);
      return completion ? [{ source, completion }] : [];
    })
    .sort((a, b) => a.completion.expected - b.completion.expected);
}

function effortOf(catalog: Catalog, group: Group): Effort | null {
  const cards = countedCards(group);
  const { pack, package_drop_chance: oneIn } = group;
  const completion = pack && completionOf(pack.pool, cards);
  const undropped = { cards: cards.length, kills: null, killsRecycling: null };
  if (!completion) {
    const finishing = boostersFinishing(catalog, group);
    const dropped = boostersDroppedIn(catalog, group);
    const hunted = finishing.find(({ source }) => dropped.includes(source));
    if (!hunted) return finishing[0] ? { ...undropped, ...finishing[0] } : null;
    // Recycling an event's cards returns no pack, so it saves no kill.
    const kills = hunted.completion.expected * hunted.source.drop_chance;
    return { ...undropped, ...hunted, kills, killsRecycling: kills };
  }
  if (oneIn === 0 || group.droppedBy.size === 0) return { ...undropped, source: pack, completion };
  const { expected } = completion;
  return {
    cards: cards.length,
    source: pack,
    completion,
    kills: expected * oneIn,
    killsRecycling: (expected - packsReturned(catalog, pack, cards, expected)) * oneIn,
  };
}

/** The effort by collection id. Null for a collection that no single pack or booster finishes. */
export const effortsOf = perCatalog(
  (catalog) => new Map([...catalog.groups].map(([id, group]) => [id, effortOf(catalog, group)])),
);
