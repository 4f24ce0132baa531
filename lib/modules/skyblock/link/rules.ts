import { CHEST_SLOTS } from "../file-remarks";
import { blockName, FIRST_CAPABILITIES, type SkyRules } from "../protocol";
import { openRealms } from "../settings";
import type { Sky } from "../store/sky";

const fullName = (item: string) => (item.includes(":") ? item : `minecraft:${item}`);

/** The part of the settings that the game needs. */
export const rulesOf = ({ settings, layout, capabilities }: Sky): SkyRules => ({
  layout,
  openRealms: openRealms(settings),
  chest: Object.entries(settings.chest)
    .map(([item, count]) => ({ item: fullName(item.trim().toLowerCase()), count }))
    .filter(({ item }) => blockName.safeParse(item).success)
    .slice(0, CHEST_SLOTS),
  voidY: settings.void_y,
  corridorWidth: settings.corridor_width,
  deckWidth: settings.deck_width,
  deckReach: settings.deck_reach,
  saveSeconds: settings.save_seconds,
  capabilities: FIRST_CAPABILITIES.filter((one) => capabilities.includes(one)),
  moreCapabilities: capabilities.filter((one) => !FIRST_CAPABILITIES.some((old) => old === one)),
});
