import { z } from "zod";
import { canonicalMob } from "@/lib/contracts/minecraft/mobs";
import { ENVIRONMENTS } from "@/lib/contracts/minecraft/worlds";
import { RARITIES, type ByRarity } from "@/lib/platform/base/rarity";

export const ID_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;

const MAX_PRICE = 1_000_000;

// In the metadata below, `editor` tells the forms which control to show, and `placeholders` lists
// the %names% that a text may contain. Every "text" can be translated, and so can a plain string
// that is marked `isTranslated`.

export const entryId = z.string().regex(ID_PATTERN);

/** A text that may contain MiniMessage tags or legacy colour codes. */
export const textWith = (placeholders: readonly string[]) =>
  z.string().max(1000).meta({ editor: "text", placeholders });

const listOf = (item: z.ZodString, most: number) => z.array(item).max(most).default([]);

export const text = textWith([]);
export const textLines = listOf(text, 50);
export const reference = z.string().max(100);
export const references = listOf(reference, 500);
export const group = reference.meta({ editor: "group" });
export const groups = listOf(group, 500);
export const cards = listOf(reference.meta({ editor: "card" }), 500);
export const item = reference.meta({ editor: "item" });
export const mob = reference.overwrite(canonicalMob).meta({ editor: "mob" });
export const mobs = listOf(mob.meta({ editor: "mob", tags: true }), 500);
export const rarity = z.enum(RARITIES);
export const environment = z.enum(ENVIRONMENTS);
export const percent = z.number().min(0).max(100);
export const dustAmount = z.int().min(0).max(MAX_PRICE);
export const moneyAmount = z.number().min(0).max(MAX_PRICE).multipleOf(0.01);

/** A key that only the in-game menus use. The site accepts and keeps it, but ignores its value. */
export const inGameOnly = z.unknown().optional().meta({ inGameOnly: true });

export function perRarity(value: z.ZodNumber, defaults: ByRarity<number>) {
  return z
    .object({
      COMMON: value.default(defaults.COMMON),
      RARE: value.default(defaults.RARE),
      EPIC: value.default(defaults.EPIC),
      LEGENDARY: value.default(defaults.LEGENDARY),
    })
    .prefault({});
}

export const ZERO_PER_RARITY: ByRarity<number> = { COMMON: 0, RARE: 0, EPIC: 0, LEGENDARY: 0 };

const REWARD_PLACEHOLDERS = ["player", "uuid", "group", "pack"];

const command = z.string().max(1000).meta({ editor: "command", placeholders: REWARD_PLACEHOLDERS });

export const reward = z.object({
  broadcast: z.boolean().default(false),
  message: listOf(textWith(REWARD_PLACEHOLDERS), 50),
  commands: listOf(command, 50),
});

/** Rewards by percentage of a collection. */
export const milestones = z.record(z.string().regex(/^([1-9][0-9]?|100)$/, "percentage"), reward);

export type Reward = z.output<typeof reward>;
