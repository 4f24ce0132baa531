import { z } from "zod";
import { LOCALES } from "@/lib/platform/i18n/locales";
import * as field from "./fields";

const MAX_LOOKS = 100;
/**
 * Small enough that the bridge's `clear` command, which quotes this data, fits in one RCON request.
 */
export const MAX_ITEM_DATA_BYTES = 1000;

export const itemLook = z.object({
  asset: z.string(),
  name: z.string().describe("MiniMessage, which may hold legacy & codes."),
  lore: z.array(z.string()),
  glint: z.boolean(),
  model: z.string().nullable().describe("Its `item_model` in the site's resource pack."),
});

export const itemsQuery = z.object({
  assets: z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(field.itemField).max(MAX_LOOKS))
    .describe(`Up to ${MAX_LOOKS} assets, separated by commas.`),
  language: z.enum(LOCALES).optional().describe("By default, that of `web.language`."),
});

export const itemsAnswer = z.object({ rows: z.array(itemLook) });

export const withdrawalQuery = z.object({ id: field.uuidField });

export const importedItemQuery = z.object({
  data: z
    .string()
    .max(MAX_ITEM_DATA_BYTES)
    .describe("The item's `custom_data`, as `/data get` prints it."),
});

export const markedItemAnswer = z.object({ id: z.string(), item: itemLook });

const gameWording = z.object({
  openables: z.array(z.object({ asset: z.string(), name: z.string() })),
  messages: z
    .record(z.string(), z.array(z.string()))
    .describe("messages.yml by dotted key, each as lines, with %prefix% and %site% filled in."),
});

export const gameProfile = gameWording.extend({
  mobs: z.array(z.string()).describe("The mobs whose kills count for a drop or an objective."),
  show: z.object({ cooldownSeconds: z.int(), radius: z.int() }),
  translations: z
    .record(z.string(), gameWording)
    .optional()
    .describe("`openables` and `messages` in each language other than `web.language`."),
  hasMenus: z.boolean().optional().describe("The site serves menus and notices."),
  dropsToInventory: z.boolean().optional().describe("`drops.to_inventory`."),
  modules: z.array(z.string()).optional().describe("The optional modules that are on."),
});

export const placeholdersQuery = z.object({
  format: z
    .enum(["minimessage", "legacy", "plain"])
    .default("minimessage")
    .describe("How styled values are written. `legacy` uses § codes."),
});

export const placeholdersAnswer = z.object({
  values: z
    .record(z.string(), z.string())
    .describe("By name without the % signs, such as `tcg_title`."),
});

export const statusAnswer = z.object({});

export type ItemLook = z.output<typeof itemLook>;
export type GameProfile = z.output<typeof gameProfile>;
export type GameWording = z.output<typeof gameWording>;
