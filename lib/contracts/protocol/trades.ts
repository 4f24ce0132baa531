import { z } from "zod";
import { MAX_TRADE_STACKS } from "@/lib/platform/base/limits";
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

const column = field.stacksField(MAX_TRADE_STACKS);

export const tradeRequest = z.object({
  partner: z.string().trim().max(40).describe("A name or a UUID."),
  give: column.default([]),
  ask: column.default([]).describe("Cards only."),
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
  items: z.array(field.stackAnswer),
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
      swapAt: field.timeField.nullable(),
      swapFailed: z.boolean().describe("The last swap found an item missing or an account frozen."),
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
        .describe("If an admin reversed the swap: what this player gave back and got back."),
    }),
  ),
});

export const partnersAnswer = z.object({
  rows: z.array(
    z.object({ player: field.playerRef, offers: z.array(z.string()), wants: z.array(z.string()) }),
  ),
});

export type TradeStep = z.output<typeof tradeStepRequest>;
