import { z } from "zod";
import { ART_PATTERN } from "../art-reference";
import { isSaleDay, isYearly, type SaleWindow } from "../sale-window";
import * as field from "./fields";
import { rule } from "./rules";

const art = z.string().regex(ART_PATTERN, rule("art")).optional().meta({ editor: "art" });

const saleDay = z
  .string()
  .refine(isSaleDay, rule("sale_day"))
  .meta({ editor: "saleDay", examples: ["10-15", "2026-10-15"] });

/** Applies a rule only if both days exist. An invalid day already has an error of its own. */
const whenReal =
  (holds: (from: string, until: string) => boolean) =>
  ({ from, until }: SaleWindow) =>
    !isSaleDay(from) || !isSaleDay(until) || holds(from, until);

const saleWindow = z
  .object({ from: saleDay, until: saleDay })
  .refine(
    whenReal((from, until) => isYearly(from) === isYearly(until)),
    rule("sale_years"),
  )
  .refine(
    whenReal((from, until) => isYearly(from) || isYearly(until) || from <= until),
    rule("sale_order"),
  );

/** One kill in this many gives a drop. With 0, none does. */
const dropChance = z.int().min(0).max(1_000_000).default(0);

export const groupSchema = z.object({
  name: field.text.optional(),
  description: field.textLines,
  icon: field.item.optional(),
  backdrop: field.reference.meta({ editor: "backdrop" }).optional(),
  art,
  package_drop_chance: dropChance,
  environments: z.array(field.environment).default([]),
  mobs: field.mobs,
  shop_price: field.dustAmount.optional(),
  event: z.boolean().default(false),
  active: saleWindow.optional(),
  completion: field.reward.prefault({}),
  milestones: field.milestones.optional(),
  slot: field.inGameOnly,
  itemsadder: field.inGameOnly,
});

export const cardSchema = z.object({
  group: field.group.optional(),
  collection: field.group.optional(),
  number: z.int().min(0).max(100_000).optional(),
  name: field.text.optional(),
  rarity: field.rarity.default("COMMON"),
  entity: field.mob.optional(),
  description: field.textLines,
  secret: z.boolean().default(false),
  portrait: field.reference.meta({ editor: "portrait" }).optional(),
  art,
  holo_art: art,
  material: field.item.optional(),
  itemsadder: field.item.optional(),
});

export const boosterSchema = z.object({
  name: field.text.optional(),
  description: field.textLines,
  cards: z.int().min(1).max(9).default(5),
  collections: field.groups,
  extra_cards: field.cards,
  guaranteed_rarity: field.rarity.optional(),
  rarities: field.perRarity(field.percent, field.ZERO_PER_RARITY).unwrap().optional(),
  price: field.dustAmount.default(0),
  money_price: field.moneyAmount.default(0),
  sale: saleWindow.optional(),
  show_sale_start: z.boolean().default(false),
  drop_chance: dropChance,
  art,
  material: field.item.optional(),
  itemsadder: field.item.optional(),
});

export const objectiveSchema = z.object({
  name: field.text.optional(),
  period: z.enum(["DAILY", "WEEKLY"]).default("DAILY"),
  type: z.enum(["KILL", "OPEN_PACKS", "DISCOVER", "RECYCLE", "TRADE"]),
  amount: z.int().min(1).max(1_000_000).default(1),
  collection: field.group.optional(),
  mobs: field.mobs,
  world: field.environment.optional(),
  reward: field.reward.prefault({}),
});

export const objectiveCountsSchema = z.object({
  daily_count: z.int().min(0).max(100).default(3),
  weekly_count: z.int().min(0).max(100).default(2),
});

export type GroupEntry = z.output<typeof groupSchema>;
export type CardEntry = z.output<typeof cardSchema>;
export type BoosterEntry = z.output<typeof boosterSchema>;
export type ObjectiveEntry = z.output<typeof objectiveSchema>;
export type ObjectiveCounts = z.output<typeof objectiveCountsSchema>;
