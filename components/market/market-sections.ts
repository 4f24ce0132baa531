import type { ModulePage } from "@/lib/core/module-api/module";
import { activeModules, moduleOfAsset } from "@/lib/core/module-api/switches";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import type { MessageKey } from "@/lib/platform/i18n/translator";

/** The market of the cards, or that of a module's assets. */
export interface MarketSection {
  name: MessageKey;
  /** The first is the section's front page. */
  pages: Pick<ModulePage, "href" | "title">[];
  /** The addresses that belong to it. */
  paths: string[];
  /** The page on which a player picks what to sell. */
  sellPath: string | undefined;
}

const CARDS: MarketSection = {
  name: "market.cards",
  pages: [
    { href: "/market", title: "market.tabs.listings" },
    ...(["auctions", "orders", "prices", "items"] as const).map((page) => ({
      href: `/market/${page}`,
      title: `market.tabs.${page}` as const,
    })),
  ],
  paths: [],
  sellPath: "/market/items?mine=1",
};

/** On the page of an auction, `lot` is what it sells, which decides the market of that page. */
export function marketSections(db: Db, lot?: Asset): MarketSection[] {
  const added = activeModules(db).map(({ id, pages = [], assetKinds = {} }): MarketSection => {
    const own = pages.filter(({ menu }) => menu === "market");
    const itemPages = Object.keys(assetKinds).map((kind) => `/market/items/${kind}`);
    const lotPages = lot && moduleOfAsset(lot)?.id === id ? ["/market/auctions"] : [];
    return {
      name: `${id}.module.name`,
      pages: own,
      paths: [...own.map(({ href }) => href), ...itemPages, ...lotPages],
      sellPath: pages.find(({ menu }) => menu === "vault")?.href,
    };
  });
  return [CARDS, ...added.filter(({ pages }) => pages.length > 0)];
}
