import { z } from "zod";
import { MAX_OPENED_AT_ONCE, MAX_REASON_LENGTH } from "@/lib/platform/base/limits";
import { assetField, freeText } from "./fields";

export const MAX_GRANT = 1_000_000_000;

export const playerAnswer = z.object({
  uuid: z.string(),
  name: z.string(),
  vault: z.record(z.string(), z.int()).describe("Amounts by asset; an asset at 0 is left out."),
  binder: z
    .record(z.string(), z.object({ owned: z.int(), holo: z.int() }))
    .describe("Plain and holo copies of each discovered card."),
});

export const grantRequest = z.object({
  asset: assetField,
  amount: z.int().min(1).max(MAX_GRANT).describe("Money is in cents."),
  // It has no default, which would change the idempotency fingerprint of a request without it.
  reason: freeText(MAX_REASON_LENGTH)
    .nullish()
    .describe("Shown to staff in the log, and never to the player.")
    .meta({ examples: ["Vote reward"] }),
});

const newHolo = z
  .boolean()
  .optional()
  .describe("Only for a holo: it is the player's first holo of this card.");

export const grantAnswer = z.object({
  operation: z.int(),
  asset: z.string(),
  amount: z.int(),
  new: z.boolean().describe("The grant discovered a card."),
  newHolo,
});

export const openingRequest = z.object({
  asset: assetField,
  count: z.int().min(1).max(MAX_OPENED_AT_ONCE).default(1),
});

export const openingAnswer = z.object({
  // It is optional because a repeated request may get an answer that an older version stored.
  operation: z.int().optional().describe("The opening's id in the ledger."),
  cards: z.array(
    z.object({
      id: z.string(),
      holo: z.boolean(),
      new: z.boolean().describe("The first copy of this card, plain or holo."),
      newHolo,
    }),
  ),
});

export const loginLinkRequest = z.object({});

export const loginLinkAnswer = z.object({
  url: z.url(),
  // The code and its address are optional, because a new bridge may meet an older site.
  code: z
    .string()
    .optional()
    .describe("For a player who cannot click, such as K7QM-4XPD. Using it also spends the link."),
  codeUrl: z.url().optional().describe("The page on which the player types the code."),
  expiresAt: z.iso.datetime().describe("When the link and its code stop working."),
});

export type PlayerAnswer = z.output<typeof playerAnswer>;
export type GrantRequest = z.output<typeof grantRequest>;
export type GrantAnswer = z.output<typeof grantAnswer>;
export type OpeningAnswer = z.output<typeof openingAnswer>;
export type LoginLinkAnswer = z.output<typeof loginLinkAnswer>;
