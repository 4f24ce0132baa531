import { openables, perCatalog, type Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverCatalog, serverLocale } from "@/lib/content/catalog/game-language";
import { itemLookOf, prefixOf } from "@/lib/content/catalog/game-texts";
import { VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { GameProfile, GameWording } from "@/lib/contracts/protocol/game-link";
import { withPlainSpaces } from "@/lib/core/game-menu/voice";
import type { Module } from "@/lib/core/module-api/module";
import { distinct } from "@/lib/platform/base/lists";
import { LOCALES, type Locale } from "@/lib/platform/i18n/locales";

function mobsThatCount({ groups, objectives }: Catalog): string[] {
  const hunted = [...objectives.values()]
    .filter(({ type }) => type === "KILL")
    .flatMap(({ mobs, collection }) => (mobs.length > 0 || collection ? mobs : VANILLA_MOBS));
  return distinct([...[...groups.values()].flatMap((group) => [...group.droppedBy]), ...hunted]);
}

function linesByKey(node: unknown, path: readonly string[] = []): [string, string[]][] {
  if (typeof node === "string" || Array.isArray(node))
    return [[path.join("."), [node].flat().map(String)]];
  return Object.entries(node ?? {}).flatMap(([key, child]) => linesByKey(child, [...path, key]));
}

function wordingOf(catalog: Catalog): GameWording {
  const values = { prefix: prefixOf(catalog), site: escapeMarkup(catalog.settings.web.name) };
  const messages = linesByKey(catalog.messages).map(
    ([key, lines]) => [key, lines.map((line) => fillText(line, values))] as const,
  );
  return {
    openables: openables(catalog).map(({ asset }) => ({
      asset,
      name: itemLookOf(catalog, asset).name,
    })),
    messages: Object.fromEntries(messages),
  };
}

/** What a game server needs of the config in order to play. */
export const gameProfileOf = perCatalog((catalog): GameProfile => {
  const { show, drops } = catalog.settings;
  const others = LOCALES.filter((locale) => locale !== serverLocale(catalog));
  return {
    ...wordingOf(serverCatalog(catalog)),
    mobs: mobsThatCount(catalog),
    show: { cooldownSeconds: show.cooldown_seconds, radius: show.radius },
    translations: Object.fromEntries(
      others.map((locale) => [locale, wordingOf(catalogIn(catalog, locale))]),
    ),
    hasMenus: true,
    dropsToInventory: drops.to_inventory,
  };
});

function withMessagesOf<Wording extends GameWording>(
  modules: readonly Module[],
  wording: Wording,
  catalog: Catalog,
  locale: Locale,
): Wording {
  const prefix = prefixOf(catalogIn(catalog, locale));
  const added = modules.flatMap(({ id, menu }) =>
    Object.entries(menu?.bridgeMessages?.(locale) ?? {}).map(
      ([key, line]) => [`${id}.${key}`, [fillText(withPlainSpaces(line), { prefix })]] as const,
    ),
  );
  return { ...wording, messages: { ...wording.messages, ...Object.fromEntries(added) } };
}

/** The profile, with the names and the messages of the modules that are on. */
export function gameProfileWith(modules: readonly Module[], catalog: Catalog): GameProfile {
  const profile = gameProfileOf(catalog);
  if (modules.length === 0) return profile;
  const translations = LOCALES.flatMap((locale) => {
    const wording = profile.translations?.[locale];
    return wording ? [[locale, withMessagesOf(modules, wording, catalog, locale)] as const] : [];
  });
  return {
    ...withMessagesOf(modules, profile, catalog, serverLocale(catalog)),
    translations: Object.fromEntries(translations),
    modules: modules.map(({ id }) => id),
  };
}
