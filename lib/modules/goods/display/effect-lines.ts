import { effectName, isHarmfulEffect, potionEffects, romanNumeral } from "@/module-kit/items";
import type { EffectLook, StackLook } from "../stack/look";
import type { Line, Words } from "./line";

const TICKS_A_SECOND = 20;

/** The share of a potion's duration that these give. */
const STRENGTH: Record<string, number> = { lingering_potion: 1 / 4, tipped_arrow: 1 / 8 };

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

export function effectLines({ material, potion }: StackLook, { locale }: Words): Line[] {
  const brewed = (potion?.id ? potionEffects(potion.id) : []).map(
    ({ id, amplifier, seconds }): EffectLook => ({
      id,
      amplifier,
      ticks: seconds * TICKS_A_SECOND,
    }),
  );
  const strength = Object.hasOwn(STRENGTH, material) ? STRENGTH[material] : undefined;
  return [...brewed, ...(potion?.effects ?? [])].map(({ id, amplifier, ticks }) => {
    const level = amplifier > 0 ? ` ${romanNumeral(amplifier + 1)}` : "";
    const lasts = ticks < 0 ? "∞" : ticks > TICKS_A_SECOND && clock(ticks * (strength ?? 1));
    return {
      text: `${effectName(id, locale)}${level}${lasts ? ` (${lasts})` : ""}`,
      tone: isHarmfulEffect(id) ? "bad" : "good",
    };
  });
}
