import { z } from "zod";
import { MAX_SET_LINES } from "@/lib/platform/base/limits";
import * as field from "./fields";
import { purchaseAnswer } from "./market";

const collection = z
  .string()
  .max(100)
  .describe("The collection's id.")
  .meta({ examples: ["nature"] });

export const setPlanQuery = z.object({
  collection,
  currency: field.currencyField.default("dust"),
});

const line = z.object({
  asset: z.string().describe("The missing card, or its holo, which also discovers it."),
  amount: z.int().describe("More than 1 for a stack that is only sold whole."),
  price: z.int().describe("For the whole `amount`."),
  currency: field.currencyField,
  listing: z.int().nullable().describe("Null for the shop."),
  seller: field.playerRef.nullable(),
});

export const setPlanAnswer = z.object({
  lines: z
    .array(line)
    .describe("The cheapest source of each missing card, in the currency asked for."),
  total: z.int().describe("The price of `lines`."),
  otherCurrency: z.array(line).describe("The cards that are sold only for the other currency."),
  unavailable: z.array(z.string()).describe("The missing cards that nobody sells."),
  deferred: z
    .int()
    .describe(`How many cards on sale are left out, since a plan holds only ${MAX_SET_LINES}.`),
});

const seenLine = z
  .object({
    asset: field.itemField,
    amount: field.amountField.default(1),
    price: field.priceField,
    currency: field.currencyField,
    listing: field.idField.nullable().default(null),
  })
  .refine(({ listing, amount }) => listing !== null || amount === 1, {
    path: ["amount"],
    error: "must be 1 for a card from the shop",
  });

export const setPurchaseRequest = z.object({
  collection,
  lines: z
    .array(seenLine)
    .min(1)
    .max(MAX_SET_LINES)
    .describe("Any of the plan's `lines` and `otherCurrency`, as the buyer saw them."),
});

export const setPurchaseAnswer = z.object({
  rows: z.array(purchaseAnswer).describe("The shop's cards share one operation."),
  missing: z.int().describe("How many of the collection's cards are still missing."),
});

export type SeenLine = z.output<typeof seenLine>;
