import { nearestWord } from "@/lib/platform/base/text";
import type { Booster, Catalog } from "../catalog";
import type { Finding, Place } from "../finding";

const MAX_GUESSED_GROUPS = 100;

const prefixesOf = (place: Place) => place.map((_, last) => place.slice(0, last + 1).join("\n"));

/** Records the places that have an error, so that its consequences are not reported as well. */
export class Damage {
  private readonly exact = new Set<string>();
  private readonly within = new Set<string>();

  add(place: Place): void {
    this.exact.add(place.join("\n"));
    for (const prefix of prefixesOf(place)) this.within.add(prefix);
  }

  touches(place: Place): boolean {
    return (
      this.within.size > 0 &&
      (this.within.has(place.join("\n")) || prefixesOf(place).some((key) => this.exact.has(key)))
    );
  }

  explains({ needs }: Finding): boolean {
    return needs.some((place) => this.touches(place));
  }

  /**
   * Marks a collection's list of cards as damaged if one of its cards has a faulty rarity, or if a
   * card whose `group` is missing or misspelt may have been meant for it.
   */
  spreadToGroups({ cards, groups }: Catalog): void {
    const strays = new Set<string>();
    for (const { id, group } of cards.values()) {
      if (!groups.has(group)) strays.add(group);
      else if (this.touches(["cards", id, "rarity"])) this.add(["groups", group, "cards"]);
    }
    for (const stray of [...strays].slice(0, MAX_GUESSED_GROUPS)) {
      const meant = stray === "" ? [...groups.keys()] : [nearestWord(stray, [...groups.keys()])];
      for (const id of meant) if (id) this.add(["groups", id, "cards"]);
    }
  }
}

/** A place that stands for a file's list of entries. It is damaged if a whole entry is unreadable. */
export const entriesOf = (file: Place[0]): Place => [file, ""];

export const DEFAULT_CHANCES: readonly Place[] = [
  ["config", "rarities"],
  ["config", "draw"],
];

/** The places that decide which cards a collection's pack holds. */
export const groupContent = (id: string): Place[] => [
  entriesOf("cards"),
  ["groups", id, "cards"],
  ["groups", id, "event"],
];

export function boosterContent({ groups }: Catalog, { id, collections }: Booster): Place[] {
  return [
    entriesOf("groups"),
    entriesOf("cards"),
    ["boosters", id, "collections"],
    ["boosters", id, "extra_cards"],
    ...(collections.length > 0 ? collections : [...groups.keys()]).flatMap(groupContent),
  ];
}

export const boosterChances = ({ id, rarities }: Booster): Place[] => [
  ["boosters", id, "rarities"],
  ...(rarities ? DEFAULT_CHANCES.slice(1) : DEFAULT_CHANCES),
];
