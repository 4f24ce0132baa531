import { z } from "zod";
import { bingoEvent, commandResult, gameMatch } from "@/lib/modules/bingo/protocol";
import { openModuleState, placeField, type Bridge } from "@/module-kit/bridge";

const FORMAT = 1;

/** The game's settings before a match changed them. They are saved to disk before any change. */
const before = z.object({
  match: z.int(),
  /** The objective in each display slot. Absent if the world's files could not be read. */
  slots: z.record(z.string(), z.string()).optional(),
  /** The server's own teams. */
  teams: z.array(z.string()),
  rules: z.array(
    z.object({
      ...{ name: z.string(), dimension: z.string(), was: z.string(), wanted: z.string() },
      /** True until the bridge changes the rule, which its flags may forbid. */
      isUntouched: z.boolean().default(false),
    }),
  ),
});

const centre = z.object({ x: z.int(), z: z.int() });

/** The terrain that was chosen for a round. */
const plot = centre.extend({
  match: z.int(),
  round: z.int(),
  /** Set before the game is told to keep the chunks loaded, and cleared once they are released. */
  isForced: z.boolean(),
  /** Set once the players may be sent there. */
  isInUse: z.boolean(),
});

/** Where a player stood, and their own respawn point if they had one. */
const home = z.object({ stood: placeField, respawn: placeField.nullable() });

const schema = z.object({
  format: z.literal(FORMAT),
  /** The match as the site last sent it, so that play goes on while the site is down. */
  match: gameMatch.nullable(),
  /** The site's clock minus this machine's clock. */
  clockOffsetMs: z.number(),
  before: before.nullable(),
  /**
   * The server's team that each player was taken from, by UUID. An offline player's entry stays
   * until they return.
   */
  ownTeams: z.record(z.string(), z.string()),
  /** The death scores that are already counted, by UUID. */
  deaths: z.record(z.string(), z.int()),
  /** The players who have entered a round of the match, by UUID, with the latest such round. */
  entered: z.record(z.string(), z.object({ name: z.string(), round: z.int() })).default({}),
  plot: plot.nullable().default(null),
  /** The centre of every round that was ever prepared on this server. */
  centres: z.array(centre).default([]),
  /** Where to send back the players who were taken to a round's terrain, by UUID. */
  homes: z.record(z.string(), home).default({}),
  /** `events` and `results` are waiting to be sent to the site. */
  events: z.array(bingoEvent),
  results: z.array(commandResult),
});

export type Before = z.output<typeof before>;
export type Centre = z.output<typeof centre>;
export type Plot = z.output<typeof plot>;

export async function openBingo(bridge: Bridge) {
  const { state, save } = await openModuleState(bridge, "bingo", schema, {
    ...{ format: FORMAT, match: null, clockOffsetMs: 0, before: null },
    ...{ ownTeams: {}, deaths: {}, events: [], results: [] },
    ...{ entered: {}, plot: null, centres: [], homes: {} },
  });
  /** Chat messages waiting to be sent. They are not worth saving to disk. */
  const announcements: string[] = [];
  return { bridge, state, save, announcements };
}

export type Bingo = Awaited<ReturnType<typeof openBingo>>;
