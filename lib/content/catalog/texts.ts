import { distinct } from "@/lib/platform/base/lists";
import type { Catalog } from "./catalog";
import type { GameFile } from "./finding";
import type { Texts, Translations } from "./schema/translations";

export const isText = (value: unknown): value is string | string[] =>
  typeof value === "string" || Array.isArray(value);

/** An empty text is either turned off, or not translated. */
export const hasText = (value: unknown): boolean => isText(value) && value.length > 0;

/** What a section or a map holds under a key. */
export function memberOf(node: unknown, key: string): unknown {
  if (node instanceof Map) return node.get(key);
  const isOwn = typeof node === "object" && node !== null && Object.hasOwn(node, key);
  return isOwn ? (node as Record<string, unknown>)[key] : undefined;
}

export const keysOf = (node: unknown): string[] =>
  node instanceof Map ? [...(node as Map<string, unknown>).keys()] : Object.keys(node ?? {});

/** The catalog under the names of its files, which is how a translation is laid out. */
export const byFile = (catalog: Catalog): Record<GameFile, unknown> => ({
  config: catalog.settings,
  groups: catalog.groups,
  cards: catalog.cards,
  boosters: catalog.boosters,
  objectives: catalog.objectives,
  messages: catalog.messages,
});

/**
 * Copies a section with its texts translated. A translation only ever replaces a text: it cannot
 * add a key, or bring back a message that was turned off.
 */
export function withTexts<T>(written: T, translated: Texts[string]): T {
  if (translated === undefined || written === undefined) return written;
  if (isText(translated))
    return hasText(translated) && hasText(written) ? (translated as T) : written;
  const member = (key: string) =>
    withTexts(memberOf(written, key), memberOf(translated, key) as Texts[string]);
  const keys = keysOf(written);
  if (Array.isArray(written)) return keys.map(member) as T;
  return Object.fromEntries(keys.map((key) => [key, member(key)])) as T;
}

export function allNamesOf(translations: Translations, file: GameFile, id: string, name: string) {
  const others = Object.values(translations).map((translation) =>
    [file, id, "name"].reduce<unknown>(memberOf, translation),
  );
  return distinct([name, ...others.filter((other) => typeof other === "string")]);
}
