import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { SALE_DAY_FORMAT, saleDate } from "@/lib/content/catalog/sale-window";
import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { toMiniMessage } from "@/lib/contracts/minecraft/text/write";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Locale } from "@/lib/platform/i18n/locales";
import { formatSum, NUMBER_FORMATS } from "@/lib/platform/i18n/numbers";
import { translatorFor } from "@/lib/platform/i18n/translator";

/** Closes every style of a text from the config, so that none runs on into what follows it. */
export const enclosed = (markup: string): string => toMiniMessage(parseText(markup));

/** French puts no-break spaces in numbers and before signs. The game draws them as small boxes. */
export const withPlainSpaces = (text: string): string => text.replace(/[\u00a0\u202f]/g, " ");

/** An item's name and the lines under it, in MiniMessage. */
export interface WordedItem {
  name: string;
  lore: readonly string[];
}

/** Words those of these assets that belong to modules. */
type ItemWording = (assets: Asset[], locale: Locale) => Promise<Map<Asset, WordedItem>>;

/** How the site words things for one player in the game. Every text that it gives is MiniMessage. */
export function voiceFor(siteCatalog: Catalog, language: Locale | null, wordItems: ItemWording) {
  const locale = language ?? serverLocale(siteCatalog);
  const [t, catalog] = [translatorFor(locale), catalogIn(siteCatalog, locale)];
  const learnt = new Map<Asset, WordedItem>();
  const look = (asset: Asset): WordedItem => learnt.get(asset) ?? itemLookOf(catalog, asset);
  return {
    t,
    locale,
    catalog,
    /** Loads what `item` and `lore` need to name the assets of modules. Cards cost no query. */
    learn: async (stacks: readonly { asset: Asset | null }[]) => {
      const assets = stacks.flatMap(({ asset }) => (asset && !learnt.has(asset) ? [asset] : []));
      for (const [asset, item] of await wordItems(assets, locale)) learnt.set(asset, item);
    },
    lore: (asset: Asset) => look(asset).lore,
    item: (asset: Asset, amount = 1) =>
      `${amount > 1 ? `${NUMBER_FORMATS.dust[locale].format(amount)} × ` : ""}${enclosed(look(asset).name)}`,
    /** `day` is a local day of the config, as YYYY-MM-DD. */
    day: (day: string) => new Intl.DateTimeFormat(locale, SALE_DAY_FORMAT).format(saleDate(day)),
    /** `amount` is in dust or in cents. */
    sum: (amount: number, currency: Currency) =>
      t(`menus.sums.${currency}`, { sum: formatSum(amount, currency, locale) }),
  };
}

export type Voice = ReturnType<typeof voiceFor>;
