import { z } from "zod";
import { ID_TYPES } from "@/lib/contracts/minecraft/ids/resolve-item";
import { GAME_MODES } from "@/lib/contracts/minecraft/worlds";
import { isTimeZone } from "@/lib/platform/base/time";
import { brandingSchema } from "./branding";
import { chatTitlesSchema, economySchema } from "./commands";
import * as field from "./fields";
import { guiSchema } from "./gui";
import { rule } from "./rules";

const rarityChance = (chance: number) =>
  z
    .object({
      chance: field.percent.default(chance),
      name: field.inGameOnly,
      color: field.inGameOnly,
    })
    .prefault({});

const packsMilestone = (packs: number) => ({
  commands: [`tcg givepack %player% %pack% ${packs}`],
});

const title = z.object({
  name: field.text,
  collection: field.group.optional(),
  percent: z.int().min(1).max(100).default(100),
  holo: z.boolean().default(false),
});

const drops = z.object({
  require_direct_player_damage: z.boolean().default(true),
  disabled_worlds: field.references,
  disabled_gamemodes: z.array(z.enum(GAME_MODES)).default(["CREATIVE", "SPECTATOR"]),
  exclude_spawner_mobs: z.boolean().default(false),
  to_inventory: z.boolean().default(false),
  max_per_hour: z.int().min(0).max(100_000).default(0),
});

const dust = z.object({
  recycle_value: field.perRarity(field.dustAmount, { COMMON: 1, RARE: 5, EPIC: 15, LEGENDARY: 50 }),
  pack_chance: field.perRarity(field.percent, { COMMON: 25, RARE: 50, EPIC: 75, LEGENDARY: 100 }),
  holo_multiplier: z.int().min(0).max(1000).default(10),
  holo_pack_chance: field.percent.default(100),
});

const shop = z.object({
  card_price: field.perRarity(field.dustAmount, {
    COMMON: 10,
    RARE: 40,
    EPIC: 200,
    LEGENDARY: 800,
  }),
  pack_price: field.dustAmount.default(30),
  allow_undiscovered: z.boolean().default(true),
  money: z
    .object({
      card_price: field.perRarity(field.moneyAmount, field.ZERO_PER_RARITY),
      pack_price: field.moneyAmount.default(0),
    })
    .prefault({}),
});

const auctionSeconds = z.int().min(1).max(31_536_000);

const auctions = z
  .object({
    min_seconds: auctionSeconds.default(300),
    max_seconds: auctionSeconds.default(604_800),
    extend_seconds: z.int().min(0).max(86_400).default(60),
    min_raise_percent: field.percent.multipleOf(0.01).default(5),
  })
  .refine(({ min_seconds, max_seconds }) => min_seconds <= max_seconds, {
    ...rule("duration_order"),
    path: ["min_seconds"],
  });

const market = z.object({
  tax_percent: field.percent.multipleOf(0.01).default(5),
  duration_hours: z.int().min(1).max(8760).default(48),
  max_listings: z.int().min(0).max(1000).default(10),
  max_orders: z.int().min(0).max(1000).default(5),
  transactions_per_minute: z.int().min(1).max(1_000_000).default(30),
  allow_transfers: z.boolean().default(true),
  auctions: auctions.prefault({}),
});

const trade = z.object({
  allow_packs: z.boolean().default(true),
  countdown_seconds: z.int().min(0).max(60).default(3),
  duration_hours: z.int().min(1).max(8760).default(72),
});

const isSkinTemplate = (text: string) =>
  text === "" ||
  (/^https?:\/\/[a-z0-9.-]+(:\d+)?\/\S*{(uuid|name)}\S*$/i.test(text) && URL.canParse(text));

const web = z.object({
  name: z.string().min(1).max(40).meta({ isTranslated: true }).default("Classeur"),
  public: z.boolean().default(true),
  offline_login: z.boolean().default(false),
  language: z.enum(["FR", "EN"]).default("FR"),
  server_address: z.string().max(100).default(""),
  skin_url: z.string().max(300).refine(isSkinTemplate, rule("skin_url")).default(""),
  ...brandingSchema.shape,
});

const MAX_TAGS = 200;
const NAMESPACED_PART = /^[A-Za-z0-9_-]{1,64}$/;

const tags = z
  .record(
    z.string().regex(NAMESPACED_PART, "tag_name"),
    z.object({ type: z.enum(ID_TYPES).default("ITEM"), values: field.references }),
  )
  .refine((all) => Object.keys(all).length <= MAX_TAGS, rule("tag_count"));

const namespace = z
  .string()
  .regex(NAMESPACED_PART, rule("namespace"))
  .toLowerCase()
  .refine((name) => name !== "minecraft" && name !== "mmoitems", rule("namespace"));

export const settingsSchema = z.object({
  timezone: field.reference.refine(isTimeZone, rule("time_zone")).default("Europe/Paris"),
  web: web.prefault({}),
  rarities: z
    .object({
      COMMON: rarityChance(70),
      RARE: rarityChance(20),
      EPIC: rarityChance(8),
      LEGENDARY: rarityChance(2),
    })
    .prefault({}),
  draw: z
    .object({ fallback: z.enum(["RENORMALIZE", "NEAREST"]).default("RENORMALIZE") })
    .prefault({}),
  drops: drops.prefault({}),
  holo: z
    .object({
      chance: field.percent.multipleOf(0.01).default(1),
      completion: field.reward.prefault({}),
    })
    .prefault({}),
  gui: guiSchema,
  dust: dust.prefault({}),
  money: z.object({ enabled: z.boolean().default(true), economy: economySchema }).prefault({}),
  shop: shop.prefault({}),
  market: market.prefault({}),
  trade: trade.prefault({}),
  milestones: field.milestones.prefault({
    25: packsMilestone(1),
    50: packsMilestone(2),
    75: packsMilestone(3),
  }),
  milestones_retroactive: z.boolean().default(true),
  binder_completion: field.reward
    .extend({ enabled: z.boolean().default(true), retroactive: z.boolean().default(true) })
    .prefault({}),
  titles: z.record(field.entryId, title).default({}),
  chat_titles: chatTitlesSchema,
  leaderboards: z.object({ refresh_seconds: z.int().min(1).max(86_400).default(300) }).prefault({}),
  show: z
    .object({
      cooldown_seconds: z.int().min(0).max(86_400).default(30),
      radius: z.int().min(0).max(100_000).default(0),
    })
    .prefault({}),
  info: z.object({ namespace: namespace.optional() }).prefault({}),
  tags: tags.default({}),
});

export type GameSettings = z.output<typeof settingsSchema>;
