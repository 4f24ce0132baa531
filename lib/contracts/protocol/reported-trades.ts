import { z } from "zod";

export const MAX_REPORTED_AT_ONCE = 40;

const name = z.string().regex(/^[^\s\p{C}]{1,32}$/u, "must be a player's name");
const side = z
  .string()
  .max(4000)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be one line of text");

export const reportedTrade = z.object({
  id: z
    .string()
    .regex(/^[\w:.-]{1,100}$/)
    .describe("Unique across servers. A repeated one does nothing."),
  at: z.iso.datetime().refine((text) => text >= "1970", "must be in 1970 or later"),
  player: name.meta({ examples: ["Alice"] }),
  gave: side.meta({ examples: ["1x nature_pig"] }),
  other: name.meta({ examples: ["Bob"] }),
  got: side.meta({ examples: ["1x end_ender_dragon"] }),
});

export const reportedTradesRequest = z.object({
  trades: z.array(reportedTrade).max(MAX_REPORTED_AT_ONCE),
});

export const reportedTradesAnswer = z.object({ added: z.int() });

export type TradeReport = z.output<typeof reportedTrade>;
