import { z } from "zod";
import { ITEM_CATEGORIES } from "@/module-kit/items";
import {
  amountField,
  assetField,
  currencyField,
  idField,
  priceField,
  stepWriter,
} from "@/module-kit/shared";
import { saleResult } from "../protocol";

/** The most stacks that one line of chat names. */
export const MAX_STACKS_NAMED = 4;
export const INVENTORY_SLOTS = 36;
/** In characters of JSON. */
export const MAX_MATERIALS_LENGTH = 850;

const asset = assetField.refine((name) => name.startsWith("goods:"));
const stack = z.object({ asset, amount: amountField });
const sale = z.object({ price: priceField, currency: currencyField });
const category = z.enum(ITEM_CATEGORIES).optional();
/** With no terms, it is everything that the vault holds. */
const claim = z.object({
  asset: asset.optional(),
  amount: amountField.optional(),
  /** Only the goods of this server's group. */
  server: idField.optional(),
  /** Only these plain materials, and at most this many of each. */
  materials: z.record(z.string(), z.int().min(1)).optional(),
});
/** The stack whose low price the player has confirmed. No other may be sold in its place. */
const confirmed = stack.optional();

/** The module's steps in the menu, and what each carries. The bridge takes some of them itself. */
export const STEPS = {
  hall: z.object({}),
  categories: z.object({}),
  listings: z.object({ category }),
  auctions: z.object({}),
  orders: z.object({}),
  order: z.object({ asset, currency: currencyField }),
  fill: stack.extend({ ...sale.shape, minReceived: z.int() }),
  offers: z.object({}),
  ownListing: z.object({ id: idField }),
  ownOrder: z.object({ id: idField }),
  cancelListing: z.object({ id: idField }),
  cancelOrder: z.object({ id: idField }),
  takeBack: z.object({ id: idField }),
  vault: z.object({ category }),
  claim,
  send: claim.extend({ freeSlots: z.int().min(0).max(INVENTORY_SLOTS) }),
  deposit: z.object({}),
  /** `typed` is the number that the player typed, in whole units. */
  offer: z.object({ typed: z.int() }),
  weighPrice: stack.extend(sale.shape),
  sellAnyway: stack.extend(sale.shape),
  credited: stack.extend({ sale: saleResult.optional() }),
  received: z.object({ stacks: z.array(stack).max(MAX_STACKS_NAMED), others: z.int().min(0) }),
};

/** What the menu hands over to the bridge, which alone can reach the player's inventory. */
export const TASKS = { deposit: z.object({}), sell: z.object({ sale, confirmed }), claim };

export type TaskName = keyof typeof TASKS;
export type TaskTerms<Name extends TaskName> = z.output<(typeof TASKS)[Name]>;
export type Terms<Name extends keyof typeof STEPS> = z.output<(typeof STEPS)[Name]>;

export const writeStep = stepWriter<typeof STEPS>("goods");
