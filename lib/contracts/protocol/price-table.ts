import { z } from "zod";
import * as field from "./fields";
import { itemQuery } from "./market";

export const PRICE_COLUMNS = ["ask", "bid", "median", "trend", "volume", "copies"] as const;
export const PRICE_SORTS = ["name", ...PRICE_COLUMNS] as const;

export const priceTableQuery = itemQuery.extend({
  currency: field.currencyField.default("dust"),
  sort: z.enum(PRICE_SORTS).default("volume").describe("Items without that figure come last."),
  order: z
    .enum(["asc", "desc"])
    .optional()
    .describe("By default, `asc` for `name` and `ask`, and `desc` for the others."),
  page: z.coerce.number().int().min(1).default(1),
});

const figure = (meaning: string) => z.number().nullable().describe(meaning);

const priceRow = z.object({
  asset: z.string(),
  ask: figure("The lowest unit price among the open listings."),
  bid: figure("The highest unit price among the open buy orders."),
  median: figure("Per unit. Null with fewer than three recent sales."),
  trend: figure("The last 7 days' median against that of the 23 days before. 0.1 is a 10 % rise."),
  volume: z.int().describe("The units sold in 30 days."),
  copies: figure("The copies in existence. Null for a pack or a booster."),
});

export const priceTableAnswer = z.object({ rows: z.array(priceRow), pages: z.int() });

export type PriceColumn = (typeof PRICE_COLUMNS)[number];
export type PriceSort = (typeof PRICE_SORTS)[number];
export type PriceTableQuery = z.output<typeof priceTableQuery>;
