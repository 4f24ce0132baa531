import type { Release } from "../release";

/** Each attribute's prefix before 1.21.2, then a player's base value, and its lowest and highest. */
const ATTRIBUTES = {
  block_interaction_range: ["player", 4.5, 0, 64],
  entity_interaction_range: ["player", 3, 0, 64],
  block_break_speed: ["player", 1, 0, 1024],
  attack_damage: ["generic", 1, 0, 2048],
  fall_damage_multiplier: ["generic", 1, 0, 100],
  gravity: ["generic", 0.08, -1, 1],
  luck: ["generic", 0, -1024, 1024],
  max_health: ["generic", 20, 1, 1024],
  movement_speed: ["generic", 0.1, 0, 1024],
  safe_fall_distance: ["generic", 3, -1024, 1024],
} as const;
export type Attribute = keyof typeof ATTRIBUTES;

const CREATIVE_BONUS: Partial<Record<Attribute, number>> = {
  block_interaction_range: 0.5,
  entity_interaction_range: 2,
};

export const OPERATIONS = ["add_value", "add_multiplied_base", "add_multiplied_total"] as const;
export type Modifier = { amount: number; operation: (typeof OPERATIONS)[number] };
export type AttributeState = { base: number; modifiers: Map<string, Modifier> };

type Bearer = { attributes: Map<Attribute, AttributeState>; gameMode: string };

export function attributeNamed(id: string, release: Release): Attribute | undefined {
  const idOf = (name: Attribute) =>
    `minecraft:${release.since("1.21.2") ? "" : `${ATTRIBUTES[name][0]}.`}${name}`;
  return (Object.keys(ATTRIBUTES) as Attribute[]).find((name) => idOf(name) === id);
}

export const isOnlyForPlayers = (name: Attribute): boolean => ATTRIBUTES[name][0] === "player";

export const defaultBaseOf = (name: Attribute): number => ATTRIBUTES[name][1];

export function attributeOf({ attributes }: Bearer, name: Attribute): AttributeState {
  const state = attributes.get(name) ?? { base: defaultBaseOf(name), modifiers: new Map() };
  attributes.set(name, state);
  return state;
}

export function valueOf(data: Bearer, name: Attribute): number {
  const [, fallback, lowest, highest] = ATTRIBUTES[name];
  const { base = fallback, modifiers = [] } = data.attributes.get(name) ?? {};
  const amounts = (wanted: Modifier["operation"]) =>
    [...modifiers].flatMap(([, { amount, operation }]) => (operation === wanted ? [amount] : []));
  const bonus = data.gameMode === "creative" ? (CREATIVE_BONUS[name] ?? 0) : 0;
  const added = amounts("add_value").reduce((sum, amount) => sum + amount, base + bonus);
  const scaled = amounts("add_multiplied_base").reduce((sum, one) => sum + added * one, added);
  const total = amounts("add_multiplied_total").reduce((all, one) => all * (1 + one), scaled);
  return Math.min(Math.max(total, lowest), highest);
}

/**
 * What a death leaves. Paper keeps the player's entity, and with it everything. Vanilla makes a new
 * one, which from 1.21 gets the base values of the old.
 */
export function resetAfterDeath({ attributes }: Bearer, release: Release): void {
  if (release.paper) return;
  if (!release.since("1.21")) attributes.clear();
  for (const { modifiers } of attributes.values()) modifiers.clear();
}
