// What any part of a module may import: it runs on the site, in the browser and in the bridge.

// The module's manifest, and its routes under /api/v1.
export type { Manifest } from "@/lib/platform/base/manifests";
export type { Route } from "@/lib/contracts/protocol/routes/route";
export { assetField, idField, uuidField } from "@/lib/contracts/protocol/fields";
export {
  amountField,
  currencyField,
  playerNameField,
  playerRef,
  priceField,
} from "@/lib/contracts/protocol/fields";
export {
  claimant as claimantField,
  mark as markField,
  MAX_DETAIL_LENGTH,
  MAX_PLAYERS_ONLINE,
  MAX_WAIT_SECONDS,
  waitSeconds as waitSecondsField,
} from "@/lib/contracts/protocol/deliveries";
export { reason as reasonField } from "@/lib/contracts/protocol/operations";
export { requirePrice, isPrice, UNITS_PER_WHOLE } from "@/lib/platform/base/price";
export { parseInput } from "@/lib/platform/base/parse-input";

// Saying "no", and naming what is moved.
export { isRefusal, isRefusalCode, Refusal, type RefusalCode } from "@/lib/platform/base/refusal";
export { formText, type FailureCode } from "@/lib/platform/base/attempt";
export { errorMessage } from "@/lib/platform/base/operator-error";
export { cardAsset, type Asset } from "@/lib/platform/base/asset";

// Text: searching it, and Minecraft's markup.
export { foldedMatcher, nearestNames } from "@/lib/platform/base/search";
export { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";
export { foldText } from "@/lib/platform/base/text";
export { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
export { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
export { legibleOn } from "@/lib/contracts/minecraft/text/legible";
export { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
export type { Locale } from "@/lib/platform/i18n/locales";

// The picture of any of the game's items.
export { itemAddress, type PictureOptions } from "@/lib/contracts/minecraft/items/picture-address";

// Lists and time.
export { distinct, groupBy, sum } from "@/lib/platform/base/lists";
export { addMs, DAY_MS, daysUpTo, localDay, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
export { addDays } from "@/lib/platform/base/time";

// The menu in the game.
export { stepWriter } from "@/lib/contracts/protocol/menu-steps";
export type { MenuEntry } from "@/lib/contracts/protocol/menus";
