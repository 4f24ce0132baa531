import { z } from "zod";
import { bingoEvent, commandResult, gameMatch } from "@/lib/modules/bingo/protocol";
import { openModuleState, type Bridge } from "@/module-kit/bridge";

const FORMAT = 1;

/** How things stood before a match changed them. On disk before the change is made. */
const before = z.object({
  match: z.int(),
  /** The objective in each display slot. Absent if the world's files could not be read. */
  slots: z.record(z.string(), z.string()).optional(),
  /** The server's own teams. */
  teams: z.array(z.string()),
  rules: z.array(
    z.object({ name: z.string(), dimension: z.string(), was: z.string(), wanted: z.string() }),
  ),
});

const schema = z.object({
  format: z.literal(FORMAT),
  /** As the site last told it, so that play goes on while the site is away. */
  match: gameMatch.nullable(),
  /** The site's clock less this machine's. */
  clockOffsetMs: z.number(),
  before: before.nullable(),
  /** The team that each player was taken from, by UUID. It waits for those who are away. */
  ownTeams: z.record(z.string(), z.string()),
  /** The death scores that are already counted, by UUID. */
  deaths: z.record(z.string(), z.int()),
  /** The two lists that wait for the site. */
  events: z.array(bingoEvent),
  results: z.array(commandResult),
});

export type Before = z.output<typeof before>;

export async function openBingo(bridge: Bridge) {
  const { state, save } = await openModuleState(bridge, "bingo", schema, {
    ...{ format: FORMAT, match: null, clockOffsetMs: 0, before: null },
    ...{ ownTeams: {}, deaths: {}, events: [], results: [] },
  });
  /** Waiting to be said. A message is not worth keeping on disk. */
  const announcements: string[] = [];
  return { bridge, state, save, announcements };
}

export type Bingo = Awaited<ReturnType<typeof openBingo>>;
