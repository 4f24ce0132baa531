import type { Branding } from "@/lib/content/catalog/schema/branding";
import { iconOf } from "@/lib/core/art/brand-addresses";
import type { Picture } from "@/lib/core/art/pictures";
import type { Rarity } from "@/lib/platform/base/rarity";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** Everything that decides how a link preview's picture looks. */
export interface Preview {
  title: string;
  caption: string;
  /** One card is drawn large, beside the texts. Up to five are drawn in a row, below them. */
  cards: Picture[];
  /** In place of cards, the address under /art/ of a square picture. */
  square?: string;
  /** The player whose face is drawn. */
  uuid?: string;
  /** Fills a progress bar below a row of cards. */
  percent?: number;
  /** A line below the caption of a single card, such as whose card it is. */
  note?: string;
  /** Colours the caption of a single card, and the glow behind it. */
  rarity?: Rarity;
}

/** What a preview takes from the site's branding. */
export const previewLookOf = (web: Branding) => ({
  theme: web.theme,
  accent: web.accent,
  icon: iconOf(web),
});

export type BrandedPreview = Preview & { look: ReturnType<typeof previewLookOf> };
