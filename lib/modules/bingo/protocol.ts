import { z } from "zod";
import { idField, uuidField, type Route } from "@/module-kit/shared";
import { MAX_EVENTS, MAX_ROUNDS, MAX_SIZE } from "./limits";

/**
 * An item id, one of the game's tags, or `mmoitems:type:id`. The pattern allows no command syntax,
 * so such an id is safe to put in a command.
 */
export const ITEM_ID = /^(#?[a-z0-9_.-]+:[a-z0-9_./-]+|mmoitems:[a-z0-9_-]+:[a-z0-9_-]+)$/;

/** A server that can prepare untouched terrain reports this among its `modules`. */
export const TERRAIN_ABILITY = "bingo_terrain";

export const MAX_REPLY_LENGTH = 300;

const markup = z.string().describe("MiniMessage, in the server's language.");
const token = z.string().regex(/^[\w:.-]{1,100}$/);

const eventFields = {
  id: token.describe("A repeated id does nothing."),
  match: z.int().min(1),
  round: z.int().min(1).max(MAX_ROUNDS),
  player: uuidField,
  at: z.iso
    .datetime()
    .optional()
    .describe("When it was seen, by the site's clock; now if left out. Equal times tie."),
};

const square = z
  .int()
  .min(0)
  .max(MAX_SIZE ** 2 - 1)
  .describe("Row by row, from 0.");

export const bingoEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("item"), ...eventFields, square }),
  z.object({ type: z.literal("death"), ...eventFields }),
]);

export const gameMatch = z.object({
  id: z.int(),
  phase: z.enum(["lobby", "running", "paused", "break", "ended", "cancelled"]),
  round: z.int().describe("The one under way, or the last. 0 in the lobby."),
  revision: z.int().describe("Rises with each entry of the match's record."),
  size: z.int(),
  pvpOff: z.boolean(),
  keepInventory: z.boolean(),
  freshTerrain: z
    .boolean()
    .default(false)
    .describe("Each round is played on untouched terrain, and players respawn at its centre."),
  rounds: z.int().default(0).describe("How many the match has."),
  squares: z.array(
    z.object({
      name: markup,
      items: z.array(z.string().regex(ITEM_ID)).describe("Any of them takes it. None for a card."),
      takenBy: z.array(z.int()),
    }),
  ),
  teams: z.array(
    z.object({
      number: z.int(),
      name: markup,
      color: z.string().regex(/^[a-z_]+$/),
      points: z.int(),
      players: z.array(uuidField),
    }),
  ),
  commandsWaiting: z.boolean(),
  announcements: z.array(markup).describe("What happened since the revision `after`."),
  texts: z.record(z.string(), markup),
});

export const commandResult = z.object({
  id: z.int().min(1),
  result: z.enum(["done", "failed", "not_allowed"]),
  reply: z.string().max(MAX_REPLY_LENGTH).default(""),
});

export const BINGO_ROUTES = {
  getBingoMatch: {
    method: "GET",
    path: "/bingo/match",
    summary: "Read this server's Bingo match. Report what is waiting first.",
    query: z.object({
      match: idField.optional().describe("This one, even if it is over, and not the open one."),
      after: idField.optional().describe("The `revision` that was last announced."),
    }),
    answer: z.object({ now: z.iso.datetime(), match: gameMatch.nullable() }),
  },
  recordBingoEvents: {
    method: "POST",
    path: "/bingo/events",
    summary: "Report items obtained and deaths. Those that cannot score are left out.",
    body: z.object({ events: z.array(bingoEvent).max(MAX_EVENTS) }),
    answer: z.object({ recorded: z.int() }),
  },
  claimBingoCommands: {
    method: "POST",
    path: "/bingo/commands",
    summary:
      "Take the next command of a scenario, a hook or an admin, which no other claim will get.",
    body: z.object({
      claim: token.optional().describe("Random. The same one gets the same command again."),
      staged: z
        .object({
          match: z
            .int()
            .min(1)
            .max(2 ** 31 - 1),
          round: z
            .int()
            .min(0)
            .max(2 ** 31 - 1),
        })
        .optional()
        .describe("The round that you have set up. The start commands of any other round wait."),
      results: z.array(commandResult).max(MAX_EVENTS).default([]),
    }),
    answer: z.object({ command: z.object({ id: z.int(), text: z.string() }).nullable() }),
  },
} as const satisfies Record<string, Route>;

export type BingoEvent = z.output<typeof bingoEvent>;
export type GameMatch = z.output<typeof gameMatch>;
export type CommandResult = z.output<typeof commandResult>;
