import { findCard, findObjective, type Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { splitCard } from "@/lib/platform/base/asset";
import type { Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import type { News } from "./publish-news";

/**
 * A one-sentence headline in markup, with `%player%` left for the caller to fill in. Without
 * `locale`, it is in the language that the config sets.
 */
export function headlineOf(
  siteCatalog: Catalog,
  { kind, subject, level }: Omit<News, "player">,
  locale: Locale = serverLocale(siteCatalog),
): string {
  const [t, catalog] = [translatorFor(locale), catalogIn(siteCatalog, locale)];
  const named =
    kind === "pull"
      ? findCard(catalog, subject)
      : kind === "objective"
        ? findObjective(catalog, subject)
        : catalog.groups.get(subject);
  const message = kind === "pull" && splitCard(subject)?.holo ? "holoPull" : kind;
  return t(`news.${message}`, {
    player: "%player%",
    name: `${named?.name ?? subject}<reset>`,
    percent: level,
  });
}
