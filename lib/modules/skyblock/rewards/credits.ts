import { sql } from "drizzle-orm";
import { foldText, type Asset, type Locale } from "@/module-kit/shared";
import { translatorFor, type AssetLook, type AssetLooks } from "@/module-kit/site";
import { CREDITS } from "./names";

/** A blue token with a star, on a grid of 12 pixels. */
const TOKEN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12" shape-rendering="crispEdges">
<path fill="#1d4f7c" d="M3 0h6v1h1v1h1v1h1v6h-1v1h-1v1H9v1H3v-1H2v-1H1V9H0V3h1V2h1V1h1z"/>
<path fill="#2f9fd8" d="M3 1h6v1h1v1h1v6h-1v1H9v1H3v-1H2V9H1V3h1V2h1z"/>
<path fill="#7fd6f5" d="M3 1h6v1H3v1H2v6H1V3h1V2h1z"/>
<path fill="#fff" d="M5 2h2v2h3v1H9v1H8v1h1v2H7V8H5v1H3V7h1V6H3V5H2V4h3z"/></svg>`;

export const CREDITS_PICTURE = `data:image/svg+xml,${encodeURIComponent(TOKEN.replaceAll("\n", ""))}`;

export const describeCredits = (_asset: Asset, locale: Locale): AssetLook => ({
  name: translatorFor(locale)("skyblock.rewards.creditsName"),
  art: CREDITS_PICTURE,
});

/** Staff find credits in their log by name, which is the same in both languages once it is folded. */
export const CREDITS_LOOKS: AssetLooks = {
  search(text) {
    const isMeant = /^credits?$/.test(foldText(text));
    return sql`select id from assets where name = ${CREDITS} and ${isMeant}::boolean`;
  },
};
