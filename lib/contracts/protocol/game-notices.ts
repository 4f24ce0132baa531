import { z } from "zod";
import { MAX_PLAYERS_ONLINE, waitSeconds } from "./deliveries";
import * as field from "./fields";
import { gamePreferences } from "./game-preferences";
import { menuEntry } from "./menus";

export const MAX_NOTICES_AT_ONCE = 200;

const chatStyle = gamePreferences.omit({ notices: true });

/** The ids of the first and the last notification that a line stands for. */
const receipt = z.object({ player: field.uuidField, from: z.int().min(1), upTo: z.int().min(1) });

export const gameNoticesRequest = z.object({
  players: z
    .array(
      z.object({
        uuid: field.uuidField,
        hasJoined: z.boolean().optional().describe("Sum up what waits for them in one line."),
        style: chatStyle.optional().describe("As you last received it."),
      }),
    )
    .max(MAX_PLAYERS_ONLINE)
    .describe("Those online now."),
  told: z
    .array(receipt)
    .max(MAX_NOTICES_AT_ONCE)
    .default([])
    .describe("The receipts of the lines that you have shown. A line comes back until then."),
  waitSeconds,
});

export const gameNoticesAnswer = z.object({
  notices: z.array(
    z.object({ receipt, text: z.string().describe("MiniMessage."), button: menuEntry }),
  ),
  styles: z
    .array(z.object({ uuid: z.string(), style: chatStyle }))
    .describe("The players whose style differs from the one that you sent."),
});

export type ChatStyle = z.output<typeof chatStyle>;
export type Receipt = z.output<typeof receipt>;
export type GameNoticesAnswer = z.output<typeof gameNoticesAnswer>;
export type GameNotice = GameNoticesAnswer["notices"][number];
