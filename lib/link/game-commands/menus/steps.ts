import { z } from "zod";
import { bidRequest, buyNowRequest } from "@/lib/contracts/protocol/auctions";
import * as field from "@/lib/contracts/protocol/fields";
import { listingRequest, purchaseRequest } from "@/lib/contracts/protocol/market";
import { BOARDS } from "@/lib/contracts/protocol/progression";
import { shopPurchaseRequest } from "@/lib/contracts/protocol/vault";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";

export const MARKET_FILTERS = ["all", "missing", "packs"] as const;
export const AUCTION_FILTERS = ["ending", "mine"] as const;

const asset = field.itemField;
const collection = z.string().max(100).optional();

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
  listing: z.object({ id: field.idField }),
  buyListing: purchaseRequest,
  auctions: z.object({ filter: z.enum(AUCTION_FILTERS) }),
  auction: z.object({ id: field.idField }),
  bid: bidRequest,
  buyAuction: buyNowRequest,
  sell: z.object({}),
  list: listingRequest,
};

export type StepName = keyof typeof STEPS;
export type Terms<Name extends StepName> = z.output<(typeof STEPS)[Name]>;
/** The same terms before they are checked, as a button carries them. */
export type ButtonTerms<Name extends StepName> = z.input<(typeof STEPS)[Name]>;
export type Step<Name extends StepName = StepName> = {
  [To in Name]: { to: To; terms: Terms<To> };
}[Name];

export const writeStep = <Name extends StepName>(to: Name, terms: ButtonTerms<Name>): string =>
  JSON.stringify([to, terms]);

const writtenStep = z.tuple([z.enum(Object.keys(STEPS) as StepName[]), z.unknown()]);

export function readStep(text: string): Step {
  try {
    const [to, terms] = writtenStep.parse(JSON.parse(text));
    return { to, terms: parseInput(STEPS[to], terms) } as Step;
  } catch {
    throw new Refusal("invalid_input", "step: must be the `step` of a button, unchanged");
  }
}
