import { z } from "zod";
import { TICKETS } from "@/lib/contracts/minecraft/grant-command";

export const MAX_GRANT_LINE = 200;

export const consoleGrantRequest = z.object({
  ticket: z.int().min(0).max(TICKETS.most).describe("The same ticket and line count once."),
  line: z
    .string()
    .max(MAX_GRANT_LINE)
    .overwrite((text) => text.replaceAll("\0", "").toWellFormed())
    .describe(
      "A name or a UUID, an asset and an amount, separated by spaces. It may end with " +
        "`reason=` and a text for the staff's log.",
    )
    .meta({ examples: ["Alice pack:nature_pack 1"] }),
});

export const GRANT_STATES = [
  "granted",
  "unknown_player",
  "mirror_mode",
  "unknown_asset",
  "malformed",
] as const;

export type GrantState = (typeof GRANT_STATES)[number];

export const consoleGrantAnswer = z.object({
  state: z
    .enum(GRANT_STATES)
    .describe("`unknown_player` and `mirror_mode` wait, and are granted once that is over."),
});
