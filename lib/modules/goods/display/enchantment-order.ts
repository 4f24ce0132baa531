import type { EnchantmentLook } from "../stack/look";

/** The game lists enchantments in this order, whatever their order in the saved item. */
const ORDER = `binding_curse vanishing_curse riptide channeling wind_burst frost_walker sharpness
  smite bane_of_arthropods impaling power density breach piercing sweeping_edge multishot fire_aspect
  flame knockback punch protection blast_protection fire_protection projectile_protection
  feather_falling fortune looting silk_touch luck_of_the_sea efficiency quick_charge lure respiration
  aqua_affinity soul_speed swift_sneak depth_strider thorns loyalty unbreaking infinity mending`.split(
  /\s+/,
);

const placeOf = ({ id }: EnchantmentLook) =>
  ORDER.includes(id) ? ORDER.indexOf(id) : ORDER.length;

/** An enchantment that is not in the game's list comes last. */
export const inTooltipOrder = (enchantments: readonly EnchantmentLook[] = []): EnchantmentLook[] =>
  enchantments.toSorted((a, b) => placeOf(a) - placeOf(b));
