import { groupBy } from "@/lib/platform/base/lists";
import { byRarity } from "@/lib/platform/base/rarity";
import type { Booster, Card, Catalog, Group, Pack } from "./catalog";
import { buildPool } from "./pool";
import type * as entry from "./schema/entries";
import type { GameMessages } from "./schema/messages";
import type { GameSettings } from "./schema/settings";
import type { Translations } from "./schema/translations";
import { expandMobs, expandTags, idScopeOf } from "./tags";
import { allNamesOf } from "./texts";

/**
 * The config files' entries, in file order. Each fits its schema, but they have not been checked
 * against one another.
 */
export interface Entries {
  settings: GameSettings;
  messages: GameMessages;
  groups: ReadonlyMap<string, entry.GroupEntry>;
  cards: ReadonlyMap<string, entry.CardEntry>;
  boosters: ReadonlyMap<string, entry.BoosterEntry>;
  objectives: ReadonlyMap<string, entry.ObjectiveEntry>;
  objectiveCounts: entry.ObjectiveCounts;
  translations: Translations;
}

const byId = <T extends { id: string }>(items: readonly T[]) =>
  new Map(items.map((item) => [item.id, item]));

const drawRules = ({ rarities, draw }: GameSettings) => ({
  chances: byRarity((rarity) => rarities[rarity].chance),
  fallback: draw.fallback,
});

/** A card with no `number` gets one more than the highest so far in its collection. */
function buildCards({ cards, translations }: Entries): Card[] {
  const highest = new Map<string, number>();
  return [...cards].map(([id, { collection, ...card }]) => {
    const group = card.group ?? collection ?? "";
    const before = highest.get(group) ?? 0;
    const number = card.number ?? before + 1;
    highest.set(group, Math.max(before, number));
    const name = card.name ?? id;
    const allNames = allNamesOf(translations, "cards", id, name);
    return { ...card, id, group, number, name, allNames };
  });
}

function buildGroup(
  [id, group]: [string, entry.GroupEntry],
  cards: Card[],
  mobs: readonly string[],
  { settings, translations }: Entries,
): Group {
  const name = group.name ?? id;
  const sorted = cards.toSorted((a, b) => a.number - b.number);
  const pack: Pack = {
    kind: "pack",
    id: `${id}_pack`,
    asset: `pack:${id}_pack`,
    name,
    allNames: allNamesOf(translations, "groups", id, name),
    group: id,
    pool: buildPool(sorted, { size: 1, ...drawRules(settings) }),
  };
  const droppedBy = new Set([...mobs, ...sorted.flatMap((card) => card.entity ?? [])]);
  // A collection that ends cannot be needed to complete the binder, so dates make it an event.
  const event = group.event || group.active !== undefined;
  return { ...group, id, name, event, cards: sorted, droppedBy, pack: event ? null : pack };
}

function buildBooster(
  [id, booster]: [string, entry.BoosterEntry],
  groups: readonly Group[],
  { settings, translations }: Entries,
): Booster {
  const name = booster.name ?? id;
  const { collections, extra_cards } = booster;
  const drawsFrom = (group: Group) =>
    collections.length > 0 ? collections.includes(group.id) : !group.event;
  const cards = groups.flatMap((group) =>
    drawsFrom(group) ? group.cards : group.cards.filter((card) => extra_cards.includes(card.id)),
  );
  const { chances, fallback } = drawRules(settings);
  const pool = buildPool(cards, {
    size: booster.cards,
    chances: booster.rarities ?? chances,
    fallback,
    guarantee: booster.guaranteed_rarity,
  });
  return {
    ...booster,
    kind: "booster",
    id,
    asset: `booster:${id}`,
    name,
    allNames: allNamesOf(translations, "boosters", id, name),
    pool,
  };
}

export const scopeOfEntries = ({ settings, groups, cards, boosters }: Entries) =>
  idScopeOf(settings, [...groups.values(), ...cards.values(), ...boosters.values()]);

/** Builds a catalog even from inconsistent entries. `checkCatalog` reports their problems. */
export function buildCatalog(entries: Entries): Catalog {
  const { settings } = entries;
  const scope = scopeOfEntries(entries);
  const tags = expandTags(scope);
  const mobsOf = ({ mobs }: { mobs: string[] }) => expandMobs(mobs, scope, tags);
  const cards = buildCards(entries);
  const cardsByGroup = groupBy(cards, (card) => card.group);
  const groups = [...entries.groups].map(([id, group]) =>
    buildGroup([id, group], cardsByGroup.get(id) ?? [], mobsOf(group), entries),
  );
  // Cards whose collection does not exist. That is an error, so only a draft has any.
  const strays = cards.filter((card) => !entries.groups.has(card.group));
  return {
    settings,
    messages: entries.messages,
    groups: byId(groups),
    cards: byId(groups.flatMap((group) => group.cards).concat(strays)),
    packs: byId(groups.flatMap((group) => group.pack ?? [])),
    boosters: byId([...entries.boosters].map((pair) => buildBooster(pair, groups, entries))),
    objectives: byId(
      [...entries.objectives].map(([id, objective]) => ({
        ...objective,
        id,
        name: objective.name ?? id,
        mobs: mobsOf(objective),
      })),
    ),
    objectiveCounts: entries.objectiveCounts,
    tags,
    translations: entries.translations,
  };
}
