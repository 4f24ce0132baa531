import type { Entries } from "../build-catalog";
import { at, error, type Finding, type Place } from "../finding";
import { ITEM_KEYS, type ConfigScope } from "../tags";
import { checkId } from "./ids";

export function* checkReferences(entries: Entries): Generator<Finding> {
  function check(kind: "group" | "card", id: string | undefined, place: Place): Finding[] {
    const known = entries[`${kind}s`];
    if (id === undefined || known.has(id)) return [];
    const among = { [Symbol.iterator]: () => known.keys() };
    return [at(place, error(`unknown_${kind}`, { id }, { word: id, among }), [[`${kind}s`, id]])];
  }

  for (const [id, card] of entries.cards) {
    if (card.group === undefined && card.collection === undefined) {
      const place: Place = ["cards", id, "group"];
      yield at(place, error("missing_key.group", { id }), [place, ["cards", id, "collection"]]);
    }
    const key = card.group === undefined ? "collection" : "group";
    yield* check("group", card[key], ["cards", id, key]);
  }
  for (const [id, booster] of entries.boosters) {
    for (const [index, group] of booster.collections.entries()) {
      yield* check("group", group, ["boosters", id, "collections", index]);
    }
    for (const [index, card] of booster.extra_cards.entries()) {
      yield* check("card", card, ["boosters", id, "extra_cards", index]);
    }
  }
  for (const [id, objective] of entries.objectives) {
    yield* check("group", objective.collection, ["objectives", id, "collection"]);
  }
  for (const [id, title] of Object.entries(entries.settings.titles)) {
    yield* check("group", title.collection, ["config", "titles", id, "collection"]);
  }
}

/** Checks the ids of the mobs and items that entries name. */
export function* checkGameIds(entries: Entries, scope: ConfigScope): Generator<Finding> {
  for (const file of ["groups", "objectives"] as const) {
    for (const [id, { mobs }] of entries[file]) {
      for (const [index, mob] of mobs.entries()) {
        yield* checkId(mob, { type: "ENTITY", matches: true }, scope, [file, id, "mobs", index]);
      }
    }
  }
  for (const [id, { entity }] of entries.cards) {
    if (entity) yield* checkId(entity, { type: "ENTITY" }, scope, ["cards", id, "entity"]);
  }
  for (const file of ["groups", "cards", "boosters"] as const) {
    for (const [id, entry] of entries[file]) {
      const written: Partial<Record<(typeof ITEM_KEYS)[number], unknown>> = entry;
      for (const key of ITEM_KEYS) {
        const item = written[key];
        if (typeof item !== "string") continue;
        yield* checkId(item, { type: "ITEM", isOpen: key === "itemsadder" }, scope, [
          file,
          id,
          key,
        ]);
      }
    }
  }
}
