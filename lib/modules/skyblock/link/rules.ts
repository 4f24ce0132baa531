import { CHEST_SLOTS } from "../config/island-remarks";
import { fullId } from "../drops/ids";
import { blockName, FIRST_CAPABILITIES, type SkyRules } from "../protocol";
import { openRealms } from "../settings";
import type { Sky } from "../store/sky";

const isWellFormed = (id: string) => blockName.safeParse(id).success;

const bonusOf = (settings: Sky["settings"]): SkyRules["bonus"] => ({
  percent: settings.bonus_percent,
  extraPercent: settings.extra_bonus_percent,
  maxPercent: settings.max_bonus_percent,
  perMinute: settings.bonus_per_minute,
  products: Object.fromEntries(
    Object.entries(settings.products).map(([name, items]) => [name, items.filter(isWellFormed)]),
  ),
});

/** The part of the settings that the game needs. */
export const rulesOf = ({ settings, layout, capabilities }: Sky): SkyRules => ({
  layout,
  openRealms: openRealms(settings),
  chest: Object.entries(settings.chest)
    .map(([item, count]) => ({ item: fullId(item), count }))
    .filter(({ item }) => isWellFormed(item))
    .slice(0, CHEST_SLOTS),
  voidY: settings.void_y,
  corridorWidth: settings.corridor_width,
  deckWidth: settings.deck_width,
  deckReach: settings.deck_reach,
  saveSeconds: settings.save_seconds,
  bonus: bonusOf(settings),
  capabilities: FIRST_CAPABILITIES.filter((one) => capabilities.includes(one)),
  moreCapabilities: capabilities.filter((one) => !FIRST_CAPABILITIES.some((old) => old === one)),
});
