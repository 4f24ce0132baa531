/** Holds "list" for a browser that shows listings as a list. The grid is the default. */
export const MARKET_LAYOUT_COOKIE = "classeur.market";
