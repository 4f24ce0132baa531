import { z } from "zod";
import { bidRequest, buyNowRequest } from "@/lib/contracts/protocol/auctions";
import * as field from "@/lib/contracts/protocol/fields";
import { listingRequest, purchaseRequest } from "@/lib/contracts/protocol/market";
import { stepWriter } from "@/lib/contracts/protocol/menu-steps";
import { BOARDS } from "@/lib/contracts/protocol/progression";
import { shopPurchaseRequest } from "@/lib/contracts/protocol/vault";
import { Refusal } from "@/lib/platform/base/refusal";

export const MARKET_FILTERS = ["all", "missing", "packs"] as const;
export const AUCTION_FILTERS = ["ending", "mine"] as const;

const asset = field.itemField;
const collection = z.string().max(100).optional();
/** The step of the list that led here, when it is a module's. */
const from = z.string().optional();

/**
 * Where a button can lead, and what it carries there. The site keeps no state for a menu: a button
 * holds its step as text, and a step that moves value carries the terms that the player saw.
 */
const STEPS = {
  home: z.object({}),
  binder: z.object({}),
  objectives: z.object({}),
  leaderboard: z.object({ board: z.enum(BOARDS).optional() }),
  settings: z.object({ notices: z.boolean().optional() }),
  vault: z.object({ collection }),
  vaultItem: z.object({ asset }),
  open: z.object({ asset }),
  withdraw: z.object({ asset, amount: field.amountField }),
  shop: z.object({ collection }),
  article: z.object({ asset }),
  buyArticle: shopPurchaseRequest,
  market: z.object({}),
  listings: z.object({ filter: z.enum(MARKET_FILTERS), asset: asset.optional() }),
  listing: z.object({ id: field.idField, from }),
  buyListing: purchaseRequest,
  auctions: z.object({ filter: z.enum(AUCTION_FILTERS) }),
  auction: z.object({ id: field.idField, from }),
  bid: bidRequest,
  buyAuction: buyNowRequest,
  sell: z.object({}),
  list: listingRequest,
};

export type StepName = keyof typeof STEPS;
export type Terms<Name extends StepName> = z.output<(typeof STEPS)[Name]>;

export const writeStep = stepWriter<typeof STEPS>();

const writtenStep = z.tuple([z.string(), z.unknown()]);

/** A step as it was written. It may be the core's or a module's, and its terms are unchecked. */
export const readStep = (text: string) => orRefuse(() => writtenStep.parse(JSON.parse(text)));

/** Checks the terms of a step. With no schema, there is no such step. */
export const readTerms = <Schema extends z.ZodType>(schema: Schema | undefined, terms: unknown) =>
  orRefuse(() => (schema ?? z.never()).parse(terms));

export type Step<Name extends StepName = StepName> = {
  [To in Name]: { to: To; terms: Terms<To> };
}[Name];

export function readCoreStep(to: string, terms: unknown): Step {
  const schema = Object.hasOwn(STEPS, to) ? STEPS[to as StepName] : undefined;
  return { to, terms: readTerms(schema, terms) } as Step;
}

function orRefuse<Read>(read: () => Read): Read {
  try {
    return read();
  } catch {
    throw new Refusal("invalid_input", "step: must be the `step` of a button, unchanged");
  }
}
