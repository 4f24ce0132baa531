import { z } from "zod";
import { MAX_PLAYERS_ONLINE, uuidField, type Route } from "@/module-kit/shared";
import { FACTIONS } from "../world/factions";
import { QUEST_TYPES, SPECIALISATIONS } from "../world/work";

const markup = z.string().describe("MiniMessage.");

const line = z.object({
  kind: z.string().describe("`island`, `wallet`, `quest` or `war`. There may be more one day."),
  text: markup,
});

const sidebar = z.object({
  title: markup,
  rows: z.array(z.object({ label: markup, value: markup })).describe("A value goes on the right."),
});

const figures = z.object({
  faction: z.enum(FACTIONS).nullable(),
  factionLevel: z.int().nullable(),
  island: z
    .object({
      id: z.int(),
      level: z.int(),
      points: z.int(),
      missing: z.int().nullable().describe("The points to the next level. Null at the highest."),
    })
    .nullable(),
  coins: z
    .int()
    .nullable()
    .describe("In cents. Null if the site has no money, or mirrors a plugin."),
  credits: z.int(),
  hidesQuests: z.boolean(),
  quests: z.array(
    z.object({
      slot: z.int(),
      type: z.enum(QUEST_TYPES),
      target: z.string().nullable(),
      progress: z.int(),
      amount: z.int(),
      isClaimed: z.boolean(),
    }),
  ),
});

const display = z.object({
  isSidebarOn: z.boolean().describe("The setting `sidebar`."),
  isActionBarOn: z.boolean().describe("The setting `action_bar`."),
  sidebar: sidebar.describe("What is the same for everyone, in the server's language."),
  factions: z.array(
    z.object({
      faction: z.enum(FACTIONS),
      level: z.int(),
      specialisation: z.enum(SPECIALISATIONS),
    }),
  ),
  season: z.object({ number: z.int(), endsAt: z.iso.datetime() }),
  war: z
    .object({
      secondsLeft: z.int().nullable().describe("Null if it lasts until staff close it."),
      breaksBridges: z.boolean(),
    })
    .nullable(),
  players: z
    .array(
      z.object({
        uuid: uuidField,
        lines: z.array(line).describe("In the player's language, less the quests that they hide."),
        figures: figures.optional(),
      }),
    )
    .describe("A player whom the site does not know is left out."),
});

export const DISPLAY_ROUTES = {
  getSkyblockDisplay: {
    method: "POST",
    path: "/skyblock/display",
    summary: "Read what some players' screens should show, as lines and as figures.",
    body: z.object({
      players: z.array(uuidField).max(MAX_PLAYERS_ONLINE),
      hasFigures: z.boolean().default(true).describe("False leaves out each player's `figures`."),
    }),
    answer: display,
  },
} as const satisfies Record<string, Route>;

export type Display = z.output<typeof display>;
export type DisplayLine = z.output<typeof line>;
export type Sidebar = z.output<typeof sidebar>;
