import { hueRamp } from "./color";
import { COPPER, GOLD, SILVER } from "./materials";
import type { Pixmap } from "./pixmap";
import { Random } from "./random";
import { shield, sword, tome } from "./relics/heraldry";
import { chalice, hourglass, orb, potion } from "./relics/treasures";
import { crystal, totem } from "./relics/wilds";

const FAMILIES = [shield, sword, tome, chalice, hourglass, orb, potion, crystal, totem] as const;
const JEWEL_HUES = [352, 22, 135, 165, 192, 218, 272, 320] as const;

/** A stand-in subject for a card that has no portrait. */
export function drawRelic(seed: string): Pixmap {
  const random = new Random(`relic:${seed}`);
  const family = random.pick(FAMILIES);
  const metal = random.pick([GOLD, GOLD, SILVER, COPPER]);
  return family({ random, metal, jewel: hueRamp(random.pick(JEWEL_HUES), 0.7) });
}
