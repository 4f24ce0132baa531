import { z } from "zod";
import { uuidField, type Route } from "@/module-kit/shared";
import { blockName, MAX_INT } from "../protocol";
import { QUEST_TYPES, STATISTICS } from "../world/work";

export const MAX_READINGS = 100;
export const MAX_PLAYERS_READ = 500;

/** Nobody does more between two readings. A player's part of a reading that says so is left out. */
export const MAX_RISE = 100_000;

const rises = z
  .partialRecord(z.enum(STATISTICS), z.record(blockName, z.int().min(1).max(MAX_INT)))
  .meta({ examples: [{ mined: { "minecraft:stone": 12 } }] })
  .describe("How much each watched statistic rose in the sky since the player's last reading.");

export const sentAt = z.iso
  .datetime()
  .optional()
  .describe("The time of sending, by the clock that gave each `at`. It corrects a wrong clock.");

export const eventId = z
  .string()
  .regex(/^[\x20-\x7e]{1,200}$/, "must be 1 to 200 printable ASCII characters")
  .describe("Unique for this server, among those of `POST /events` too. A repeat does nothing.");

const reading = z.object({
  id: eventId,
  at: z.iso.datetime().describe("When it was read, which decides its day and its season."),
  players: z.array(z.object({ uuid: uuidField, rises })).max(MAX_PLAYERS_READ),
});

const workEvent = z.object({
  id: eventId,
  player: uuidField,
  at: z.iso.datetime().describe("When it was done, which decides its day and its season."),
  count: z.int().min(1).max(MAX_RISE),
});

export const deedEvent = workEvent
  .extend({
    type: z.literal("deed"),
    deed: z.enum(QUEST_TYPES),
    target: blockName
      .optional()
      .describe("The block broken, the item harvested or crafted, or the mob killed."),
  })
  .refine(({ deed, target }) => target !== undefined || deed === "fish" || deed === "breed", {
    path: ["target"],
    message: "is needed for every deed but fish and breed",
  })
  .meta({
    examples: [
      {
        id: "seq:work:7",
        type: "deed",
        player: "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47",
        at: "2026-01-01T12:00:00Z",
        count: 3,
        deed: "break",
        target: "minecraft:stone",
      },
    ],
  })
  .describe("Needs `quests`. Leave out placed blocks, unripe crops and mobs from spawners.");

export const productionEvent = workEvent
  .extend({
    type: z.literal("production"),
    item: blockName.describe("What the game dropped. `count` is without any bonus."),
    otherPercent: z
      .number()
      .min(0)
      .max(1000)
      .optional()
      .describe("A bonus from a source of the plugin's own. The site adds it, within its caps."),
    bonusGiven: z
      .int()
      .min(0)
      .max(MAX_RISE)
      .optional()
      .describe("The bonus that the plugin dropped by itself, even 0. The site then pays none."),
  })
  .describe("Needs `bonus`. Leave out placed blocks, unripe crops and Silk Touch.");

/** The capability that each kind of exact report needs. */
export const CAPABILITY_OF = { deed: "quests", production: "bonus" } as const;

export const ACTIVITY_ROUTES = {
  reportSkyblockActivity: {
    method: "POST",
    path: "/skyblock/activity",
    summary: "Report what players' statistics gained, oldest first, for quests and bonuses.",
    body: z.object({ readings: z.array(reading).max(MAX_READINGS), sentAt }),
    maxMegabytes: 4,
    answer: z.object({ accepted: z.int(), repeated: z.int() }),
    refusals: ["sky_not_host"],
  },
} as const satisfies Record<string, Route>;

export type Reading = z.output<typeof reading>;
export type WorkEvent = z.output<typeof deedEvent | typeof productionEvent>;
export type Rises = z.output<typeof rises>;
