import { z } from "zod";
import { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";
import { moduleMarkets } from "@/lib/platform/base/markets";
import { RARITIES } from "@/lib/platform/base/rarity";
import * as field from "./fields";

export const LISTING_SORTS = ["newest", "oldest", "cheapest", "dearest", "deals"] as const;
export const ITEM_TYPES = ["card", "holo", "pack"] as const;

const offer = z.object({
  asset: field.itemField,
  amount: field.amountField,
  currency: field.currencyField,
});

// The fields that came after the first release have no defaults. A default would change the
// idempotency fingerprint of a request that was stored without it.
const match = z
  .boolean()
  .optional()
  .describe("Deal at once with the standing offers that this one crosses, at their prices.");

export const listingRequest = offer.extend({
  price: field.priceField.describe("For the whole stack, in dust or cents."),
  maxTax: z
    .int()
    .min(0)
    .optional()
    .describe("The tax that the seller saw. A higher one is refused."),
  divisible: z
    .boolean()
    .optional()
    .describe("Lets a buyer take a part. The price must then be a multiple of the amount."),
  match,
  minReceived: z
    .int()
    .min(0)
    .optional()
    .describe("The least that the stack must bring after tax: at once, plus once the rest sells."),
});

export const orderRequest = offer.extend({
  price: field.priceField.describe("For one unit, in dust or cents."),
  match,
  maxCost: z
    .int()
    .min(0)
    .optional()
    .describe("The most that the order may take from the vault: paid at once, plus locked."),
});

const dealt = z.object({ amount: z.int(), price: z.int().describe("For all of them.") });
const MATCHED = "With `match`, what was dealt at once.";
const standing = z.int().optional().describe("With `match`, how many units are left on offer.");

export const listingAnswer = field.idAnswer.extend({
  matched: dealt.extend({ tax: z.int() }).optional().describe(MATCHED),
  standing,
});

export const orderAnswer = field.idAnswer.extend({
  matched: dealt.optional().describe(MATCHED),
  standing,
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
  price: field.priceField.describe("The price that the buyer saw, for all that they take."),
  currency: field.currencyField,
  amount: field.amountField
    .optional()
    .describe("How many copies to take from a divisible listing. By default, all that are left."),
});

export const purchaseAnswer = field.stackAnswer.extend({ operation: z.int() });

export const transferRequest = z.object({
  to: z.string().trim().max(40).describe("A name or a UUID."),
  amount: field.priceField.describe("In cents."),
});

const ceiling = z.object({
  price: field.priceField.describe("For one unit, in dust or cents."),
  currency: field.currencyField,
});

export const wishRequest = z.object({
  asset: field.itemField,
  wished: z.boolean(),
  ceiling: ceiling
    .nullish()
    .describe("Alert only at this price or less. Null removes it. Left out, it stays as it is."),
});

export const wishesAnswer = z.object({
  assets: z.array(z.string()),
  ceilings: z
    .array(ceiling.extend({ asset: z.string() }))
    .optional()
    .describe("Left out if no wish has one."),
});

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

const market = field
  .openEnum(() => ["cards", ...moduleMarkets(), "all"] as const)
  .optional()
  .describe("A module's id, for its assets. By default, `all`, but `q` then finds only cards.");

export const listingsQuery = itemQuery.extend({
  market,
  asset: field.itemField.optional(),
  seller: field.uuidField.optional(),
  missing: field.uuidField.optional().describe("Only cards that this player has not discovered."),
  currency: field.currencyField.optional(),
  min: bound,
  max: bound,
  sort: z
    .enum(LISTING_SORTS)
    .default("newest")
    .describe("Prices sort per unit, within a currency. `deals` compares each with its median."),
  after: field.cursorField,
});

export const ordersQuery = z.object({
  market,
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
  openOffer.extend({ seller: field.playerRef, tax: z.int(), divisible: z.boolean() }),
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
