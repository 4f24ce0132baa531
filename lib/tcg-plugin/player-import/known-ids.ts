import { perCatalog, type Catalog } from "@/lib/content/catalog/catalog";
import { cardAsset } from "@/lib/platform/base/asset";
import { nearestWord } from "@/lib/platform/base/text";
import type { Completion } from "./rows";

const WHOLE_BINDER = /^[_*#@]*(binder|classeur|all|\*)(_completion)?_*$/i;
const HOLO = /^_*holo[:_#@/]+([^:_#@/].*)$|^(.*[^:_#@/])[:_#@/]+holo$/i;
const MILESTONE =
  /^(?:_*milestone[:_#@/]+)?([^:_#@/](?:.*?[^:_#@/])??)[:_#@/]+(?:milestone[:_#@/]+)?(\d{1,3})%?$/i;

function finderOf(ids: readonly string[]) {
  const exact = new Set(ids);
  const folded = new Map(ids.map((id) => [id.toLowerCase(), id]));
  const nearest = new Map<string, string | undefined>();
  return {
    find: (id = "") => (exact.has(id) ? id : folded.get(id.toLowerCase())),
    /** The nearest known id. It is cached, since a deleted card may be on thousands of rows. */
    suggest(id: string) {
      if (nearest.size > 1000) nearest.clear();
      if (!nearest.has(id)) nearest.set(id, nearestWord(id, ids));
      return nearest.get(id);
    },
  };
}

/** Looks up the config's card and collection ids, ignoring case. */
export const knownIds = perCatalog((catalog) => ({
  cards: finderOf([...catalog.cards.keys()]),
  groups: finderOf([...catalog.groups.keys()]),
  /** Each card's plain and holo asset, made once for all the rows that hold them. */
  assets: new Map(
    [...catalog.cards.keys()].map((id) => [
      id,
      [cardAsset(id, false), cardAsset(id, true)] as const,
    ]),
  ),
}));

/**
 * Finds the card that `text` names. A holo may be written `holo:<id>` or, like its ItemsAdder item,
 * `<id>_holo`.
 */
export function cardNamed(catalog: Catalog, text: string) {
  const { cards, assets } = knownIds(catalog);
  const bare = text.replace(/^(card|tcg):/i, "");
  const plain = cards.find(bare);
  const [, before, after] = (plain ? null : HOLO.exec(bare)) ?? [];
  const found = assets.get(plain ?? cards.find(before ?? after) ?? "");
  return found && { assets: found, holo: !plain };
}

/**
 * Finds the reward that one of the plugin's completion keys names. The plugin does not document
 * these keys, so every likely spelling is accepted.
 */
export function completionNamed(catalog: Catalog, text: string): Completion | undefined {
  const { find } = knownIds(catalog).groups;
  const collection = find(text) ?? find(text.replace(/^(collection|group):/i, ""));
  if (collection) return { kind: "collection", subject: collection, level: "" };
  if (WHOLE_BINDER.test(text)) return { kind: "binder", subject: "", level: "" };
  const [, before, after] = HOLO.exec(text) ?? [];
  const holo = find(before ?? after);
  if (holo) return { kind: "holo", subject: holo, level: "" };
  const [, group, percent] = MILESTONE.exec(text) ?? [];
  const subject = find(group);
  return subject ? { kind: "milestone", subject, level: String(Number(percent)) } : undefined;
}
