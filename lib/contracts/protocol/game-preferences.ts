import { z } from "zod";
import { LOCALES } from "@/lib/platform/i18n/locales";

export const gamePreferences = z.object({
  language: z.enum(LOCALES).nullable().describe("Null follows `web.language`."),
  notices: z.boolean().describe("Sales, filled orders, trades and wishes are told in chat."),
  spelledOut: z.boolean().describe("Chat shows the command behind each button."),
});

export const gamePreferencesRequest = gamePreferences.partial();

export type GamePreferences = z.output<typeof gamePreferences>;
