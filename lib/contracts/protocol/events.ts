import { z } from "zod";
import { ENVIRONMENTS, GAME_MODES } from "@/lib/contracts/minecraft/worlds";
import { playerNameField, uuidField } from "./fields";

export const MAX_EVENTS_PER_BATCH = 1000;

const anyCase = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.preprocess(
    (value) => (typeof value === "string" ? value.toUpperCase() : value),
    z.enum(values),
  );

const eventBase = z.object({
  id: z
    .string()
    .regex(/^[\x20-\x7e]{1,200}$/, "must be 1 to 200 printable ASCII characters")
    .describe(
      "Unique for this server. A repeated id does nothing. Ids of the form `seq:<name>:<number>` " +
        "take almost no room on the site if their numbers follow one another.",
    ),
  player: z.object({ uuid: uuidField, name: playerNameField }),
});

export const eventOfType = <Type extends string>(type: Type) =>
  eventBase.extend({ type: z.literal(type) });

const joinEvent = eventOfType("join");

const killEvent = eventOfType("kill").extend({
  entity: z.string().min(1).max(100).describe("`PIG`, `pig` or `minecraft:pig`."),
  environment: anyCase(ENVIRONMENTS),
  direct: z.boolean().describe("The player dealt the fatal blow, in melee or by projectile."),
  world: z.string().max(100).optional().describe("The world's name, for `drops.disabled_worlds`."),
  gameMode: anyCase(GAME_MODES).optional(),
  spawner: z.boolean().optional().describe("The mob came from a spawner."),
});

/** The body of a batch, which may also hold the types of event that modules declare. */
export const eventsRequestWith = <Added extends z.core.$ZodTypeDiscriminable = never>(
  added: readonly Added[],
) =>
  z.object({
    events: z
      .array(z.discriminatedUnion("type", [joinEvent, killEvent, ...added]))
      .max(MAX_EVENTS_PER_BATCH),
  });

export const eventsRequest = eventsRequestWith([]);

export const eventsAnswer = z.object({
  accepted: z.int(),
  repeated: z.int().describe("Events whose id had been seen, and that did nothing."),
  drops: z.array(z.object({ event: z.string(), player: z.string(), asset: z.string() })),
});

/** What events of every type have in common. */
export type AnyEvent = z.output<typeof eventBase> & { type: string };
export type GameEvent = z.output<typeof eventsRequest>["events"][number];
export type KillEvent = z.output<typeof killEvent>;
export type EventsAnswer = z.output<typeof eventsAnswer>;
