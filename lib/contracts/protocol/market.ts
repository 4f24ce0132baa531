import { z } from "zod";
import { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";
import { RARITIES } from "@/lib/platform/base/rarity";
import * as field from "./fields";

export const LISTING_SORTS = ["newest", "oldest", "cheapest", "dearest"] as const;
export const ITEM_TYPES = ["card", "holo", "pack"] as const;

const offer = z.object({
  asset: field.itemField,
  amount: field.amountField,
  currency: field.currencyField,
});

export const listingRequest = offer.extend({
  price: field.priceField.describe("For the whole stack, in dust or cents."),
  maxTax: z
    .int()
    .min(0)
    .optional()
    .describe("The tax that the seller saw. A higher one is refused."),
});
export const orderRequest = offer.extend({
  price: field.priceField.describe("For one unit, in dust or cents."),
});

export const fillRequest = offer.extend({
  price: z
    .int()
    .min(1)
    .describe("The least that the seller accepts for the whole stack, before tax."),
  minReceived: z.int().min(0).optional().describe("The same, after tax."),
});

export const fillAnswer = z.object({
  received: z.int().describe("After tax."),
  fills: z.array(z.object({ order: z.int(), amount: z.int(), price: z.int(), tax: z.int() })),
});

export const purchaseRequest = z.object({
  listing: field.idField,
  price: field.priceField.describe("The price that the buyer saw."),
  currency: field.currencyField,
});

export const purchaseAnswer = field.stackAnswer.extend({ operation: z.int() });

export const transferRequest = z.object({
  to: z.string().trim().max(40).describe("A name or a UUID."),
  amount: field.priceField.describe("In cents."),
});

export const wishRequest = z.object({ asset: field.itemField, wished: z.boolean() });
export const wishesAnswer = z.object({ assets: z.array(z.string()) });

export const itemQuery = z.object({
  q: z.string().max(MAX_SEARCH_LENGTH).optional().describe("Ignores case and accents."),
  collection: z.string().max(100).optional(),
  rarity: z.enum(RARITIES).optional(),
  type: z.enum(ITEM_TYPES).optional().describe("`pack` includes boosters."),
});

const bound = z.coerce
  .number()
  .int()
  .min(0)
  .optional()
  .describe("On the stack's price, in dust or cents.");

export const listingsQuery = itemQuery.extend({
  asset: field.itemField.optional(),
  seller: field.uuidField.optional(),
  missing: field.uuidField.optional().describe("Only cards that this player has not discovered."),
  currency: field.currencyField.optional(),
  min: bound,
  max: bound,
  sort: z
    .enum(LISTING_SORTS)
    .default("newest")
    .describe("Prices sort per unit, within a currency."),
  after: field.cursorField,
});

export const ordersQuery = z.object({
  asset: field.itemField.optional(),
  buyer: field.uuidField.optional(),
  after: field.idField.optional().describe("The `next` of the page before."),
});

const openOffer = field.stackAnswer.extend({
  id: z.int(),
  price: z.int(),
  currency: field.currencyField,
  expiresAt: field.timeField,
});

export const listingsAnswer = field.pageOf(
  openOffer.extend({ seller: field.playerRef, tax: z.int() }),
);
export const ordersAnswer = field.pageOf(
  openOffer.extend({ buyer: field.playerRef, filled: z.int() }),
);

export const pricesQuery = z.object({
  asset: field.itemField,
  currency: field.currencyField.default("dust"),
});

export const pricesAnswer = z.object({
  median: z.number().nullable().describe("Per unit. Null with fewer than three recent sales."),
  days: z.array(z.object({ day: z.string(), median: z.number().nullable(), volume: z.int() })),
});

export type ItemQuery = z.output<typeof itemQuery>;
export type ListingSort = (typeof LISTING_SORTS)[number];
