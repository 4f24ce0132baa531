import { z } from "zod";
import { CURRENCIES, isCurrency } from "@/lib/platform/base/asset";
import { MAX_STACK, MAX_TRADE_STACKS } from "@/lib/platform/base/limits";
import * as field from "./fields";

export const TRADE_STATES = [
  "requested",
  "open",
  "completed",
  "refused",
  "cancelled",
  "expired",
] as const;
export type TradeState = (typeof TRADE_STATES)[number];

/** The command checks a sum's upper bound, so that it can refuse with `invalid_price`. */
const stack = z
  .object({
    asset: field.assetField,
    amount: z.int().min(1).describe("A number of copies, of dust, or of cents."),
  })
  .refine(({ asset, amount }) => isCurrency(asset) || amount <= MAX_STACK, {
    path: ["amount"],
    error: `must be at most ${MAX_STACK} for an item`,
  });

const column = z
  .array(stack)
  .max(MAX_TRADE_STACKS + CURRENCIES.length)
  .refine(
    (stacks) => stacks.filter(({ asset }) => !isCurrency(asset)).length <= MAX_TRADE_STACKS,
    `must hold at most ${MAX_TRADE_STACKS} items, besides dust and money`,
  )
  .refine(field.namesEachOnce, "must name each asset once");

export const tradeRequest = z.object({
  partner: z.string().trim().max(40).describe("A name or a UUID."),
  give: column.default([]),
  ask: column.default([]).describe("Cards, dust and money only."),
});

export const tradeStepRequest = z.discriminatedUnion("step", [
  z.object({ id: field.idField, step: z.enum(["accept", "refuse", "cancel", "unconfirm"]) }),
  z.object({ id: field.idField, step: z.literal("give"), items: column }),
  z.object({
    id: field.idField,
    step: z.literal("ask"),
    items: column.describe("Until the request is accepted."),
  }),
  z.object({
    id: field.idField,
    step: z.literal("confirm"),
    revision: z.int().describe("The one that the player saw."),
    refuseIfLocked: z
      .boolean()
      .optional()
      .describe("Refuse with `trade_locked` within 3 seconds of a change by the other player."),
  }),
]);

const side = z.object({
  player: field.playerRef,
  items: z.array(field.stackAnswer).describe("All that this side gives, dust and money included."),
  taxes: z
    .array(field.stackAnswer)
    .describe("The part of this side's dust and money that the other does not receive."),
  confirmed: z.boolean(),
  changes: z
    .array(z.object({ asset: z.string(), before: z.int() }))
    .describe("What the other player has changed here, until this player confirms."),
});

export const tradesAnswer = z.object({
  rows: z.array(
    z.object({
      id: z.int(),
      state: z.enum(TRADE_STATES),
      revision: z.int(),
      requestedByMe: z.boolean(),
      mine: side,
      theirs: side,
      taxPercent: z.number().nullable().describe("Fixed when a sum is first put in the trade."),
      swapAt: field.timeField.nullable(),
      swapFailed: z
        .boolean()
        .describe("The last swap found an item or a sum missing, or an account frozen."),
      changedAt: field.timeField
        .nullable()
        .describe("The trade is locked for 3 seconds from then."),
      expiresAt: field.timeField,
      reversal: z
        .object({
          at: field.timeField,
          gave: z.array(field.stackAnswer),
          got: z.array(field.stackAnswer),
        })
        .nullable()
        .describe("If staff reversed the swap: what this player gave back and got back."),
    }),
  ),
});

export const partnersAnswer = z.object({
  rows: z.array(
    z.object({ player: field.playerRef, offers: z.array(z.string()), wants: z.array(z.string()) }),
  ),
});

export type TradeStep = z.output<typeof tradeStepRequest>;
