import { findCard } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { seededRandom } from "@/lib/platform/base/random";
import type { Rarity } from "@/lib/platform/base/rarity";
import { DAY_MS } from "@/lib/platform/base/time";
import type { Stage } from "./stage";

const CENTS_PER_DUST = 25;

/** How far one price may stray from the going one, in percent. Rarer cards stray further. */
const SPREAD: Record<Rarity, number> = { COMMON: 7, RARE: 9, EPIC: 13, LEGENDARY: 18 };

/** Each item has a level of its own under the shop's price, a drift over the month, and a swell. */
function goingPrice({ catalog, context }: Stage, asset: Asset): number {
  const trait = seededRandom(asset);
  const [level, drift, phase] = [0.62 + trait(20) / 100, (trait(61) - 25) / 100, trait(7)];
  const day = Math.min(0, (context.now().getTime() - Date.now()) / DAY_MS);
  const swell = 0.05 * Math.sin(day / 2.5 + phase);
  return catalogWorth(catalog, asset) * level * (1 + (drift * day) / 30 + swell);
}

/** A believable price for one unit, on the stage's day. */
export function askingPrice(stage: Stage, asset: Asset, currency: Currency = "dust"): number {
  const spread = SPREAD[findCard(stage.catalog, asset)?.rarity ?? "COMMON"];
  const dust =
    goingPrice(stage, asset) * (1 + (stage.context.random(2 * spread + 1) - spread) / 100);
  return Math.max(1, Math.round(currency === "dust" ? dust : dust * CENTS_PER_DUST));
}
