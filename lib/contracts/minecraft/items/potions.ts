import { isHarmfulEffect } from "./effects";
import { bareId } from "./known-ids";

interface Brew {
  color: number;
  /** Left out where the effect has the potion's own id. */
  effect?: string;
  /** How long the plain potion lasts, then the long one, then the strong one. */
  seconds?: [plain: number, long?: number, strong?: number];
}

const WATER: Brew = { color: 0x385dc6 };

const BREWS = new Map(
  Object.entries<Brew>({
    water: WATER,
    mundane: WATER,
    thick: WATER,
    awkward: WATER,
    fire_resistance: { color: 0xff9900, seconds: [180, 480] },
    harming: { color: 0xa9656a, effect: "instant_damage", seconds: [0, 0, 0] },
    healing: { color: 0xf82423, effect: "instant_health", seconds: [0, 0, 0] },
    infested: { color: 0x8c9b8c, seconds: [180] },
    invisibility: { color: 0xf6f6f6, seconds: [180, 480] },
    leaping: { color: 0xfdff84, effect: "jump_boost", seconds: [180, 480, 90] },
    luck: { color: 0x59c106, seconds: [300] },
    night_vision: { color: 0xc2ff66, seconds: [180, 480] },
    oozing: { color: 0x99ffa3, seconds: [180] },
    poison: { color: 0x87a363, seconds: [45, 90, 21.6] },
    regeneration: { color: 0xcd5cab, seconds: [45, 90, 22.5] },
    slow_falling: { color: 0xf3cfb9, seconds: [90, 240] },
    slowness: { color: 0x8bafe0, seconds: [90, 240, 20] },
    strength: { color: 0xffc700, seconds: [180, 480, 90] },
    swiftness: { color: 0x33ebff, effect: "speed", seconds: [180, 480, 90] },
    turtle_master: { color: 0x8d82e6, seconds: [20, 40, 20] },
    water_breathing: { color: 0x98dac0, seconds: [180, 480] },
    weakness: { color: 0x484d48, seconds: [90, 240] },
    weaving: { color: 0x78695a, seconds: [180] },
    wind_charged: { color: 0xbdc9ff, seconds: [180] },
  }),
);

/** The long and strong versions of a potion share its name and its colour. */
export const basePotion = (id: string): string => bareId(id).replace(/^(long|strong)_/, "");

export const potionColor = (id: string): number | undefined => BREWS.get(basePotion(id))?.color;

export interface PotionEffect {
  id: string;
  /** Zero is level I. */
  amplifier: number;
  /** Zero for an instant effect. */
  seconds: number;
  isHarmful: boolean;
}

/** What drinking the potion does. Empty for water, and for an id that is not vanilla's. */
export function potionEffects(id: string): PotionEffect[] {
  const base = basePotion(id);
  const brew = BREWS.get(base);
  const isStrong = bareId(id).startsWith("strong_");
  const seconds = brew?.seconds?.[isStrong ? 2 : bareId(id) === base ? 0 : 1];
  if (seconds === undefined) return [];
  const effect = (name: string, plain: number, strong: number) => ({
    id: name,
    amplifier: isStrong ? strong : plain,
    seconds,
    isHarmful: isHarmfulEffect(name),
  });
  if (base === "turtle_master") return [effect("slowness", 3, 5), effect("resistance", 2, 3)];
  return [effect(brew?.effect ?? base, 0, base === "slowness" ? 3 : 1)];
}
