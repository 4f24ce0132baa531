import { z } from "zod";
import { uuidField, type Route } from "@/module-kit/shared";
import { blockName, MAX_INT } from "../protocol";
import { STATISTICS } from "../world/work";

export const MAX_READINGS = 100;
export const MAX_PLAYERS_READ = 500;

const rises = z
  .partialRecord(z.enum(STATISTICS), z.record(blockName, z.int().min(1).max(MAX_INT)))
  .meta({ examples: [{ mined: { "minecraft:stone": 12 } }] })
  .describe("How much each watched statistic rose in the sky since the player's last reading.");

export const sentAt = z.iso
  .datetime()
  .optional()
  .describe("The time of sending, by the clock that gave each `at`. It corrects a wrong clock.");

const reading = z.object({
  id: z
    .string()
    .regex(/^[\x20-\x7e]{1,200}$/, "must be 1 to 200 printable ASCII characters")
    .describe("Unique for this server, among those of `POST /events` too. A repeat does nothing."),
  at: z.iso.datetime().describe("When it was read, which decides its day and its season."),
  players: z.array(z.object({ uuid: uuidField, rises })).max(MAX_PLAYERS_READ),
});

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
export type Rises = z.output<typeof rises>;
