import { z } from "zod";
import { MAX_WAIT_SECONDS, uuidField, type Route } from "@/module-kit/shared";
import { FACTIONS } from "./world/factions";
import { REALMS } from "./world/realms";
import { SPECIALISATIONS, STATISTICS } from "./world/work";

export const ROLES = ["OWNER", "CO_OWNER", "MEMBER"] as const;
export type Role = (typeof ROLES)[number];

/** The parts of the data pack that a plugin can take over. */
export const CAPABILITIES = [
  "protection",
  "border",
  "pvp",
  "levels",
  "quests",
  "bonus",
  "display",
] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** The first bridges that knew SkyBlock reject a state whose `capabilities` name any other. */
export const FIRST_CAPABILITIES = ["protection", "border", "pvp", "levels"] as const;

/** A bridge without it counts no work, shows no display and knows nothing of war. */
export const SEASONS_ABILITY = "skyblock_seasons";

export const MAX_INT = 2 ** 31 - 1;
const id = z.int().min(1).max(MAX_INT);
const coordinate = z.int().min(-30_000_000).max(30_000_000);
const position = z.object({ x: coordinate, y: coordinate, z: coordinate });
export const blockName = z
  .string()
  .regex(/^[a-z0-9_.-]{1,64}:[a-z0-9_./-]{1,128}$/)
  .meta({ examples: ["minecraft:bricks"] });
/** A server's own words, without what the database cannot store. */
const sentence = z
  .string()
  .max(500)
  .overwrite((text) => text.replaceAll("\0", "").toWellFormed());

const surface = z.object({
  minX: coordinate,
  minZ: coordinate,
  width: z.int().min(1).max(512),
  depth: z.int().min(1).max(512),
  palette: z.array(blockName).max(4096),
  columns: z.base64().max(500_000),
});

const island = z.object({
  id: id.describe("Never reused, even when the cell is."),
  faction: z.enum(FACTIONS),
  cell: z.object({ column: z.int(), row: z.int() }),
  status: z
    .enum(["building", "ready", "clearing", "kept"])
    .describe("`kept`: staff removed the record, and the blocks stay where they are."),
  hasChest: z.boolean().describe("False if its founder has already had a starter chest."),
  level: z.int(),
  zoneSide: z.int(),
  realms: z.object({
    wanted: z.array(z.enum(REALMS)),
    built: z.array(z.enum(REALMS)),
  }),
  anchors: z.enum(["locked", "wanted", "placed"]),
  isOpen: z.boolean().describe("Whether it takes visitors."),
  isPvp: z.boolean(),
  members: z.array(z.object({ uuid: uuidField, role: z.enum(ROLES) })),
  banned: z.array(uuidField),
  scanRequest: z.int().describe("Rises with each forced scan."),
  scanAnswered: z.int().describe("A forced scan is due while this is below `scanRequest`."),
  savedAt: z.iso
    .datetime()
    .nullish()
    .describe("That of its last scan. A change to this alone is not sent."),
});

const bridge = z.object({
  id,
  from: id,
  to: id,
  status: z.enum(["site", "validated"]),
  attempt: z.int().describe("Rises with each request for validation."),
  attemptAnswered: z.int().describe("A validation is due while this is below `attempt`."),
  deck: z.object({ minY: z.int(), maxY: z.int() }).nullable().describe("Once it is validated."),
});

const player = z.object({
  uuid: uuidField,
  faction: z.enum(FACTIONS).nullable(),
  hidesBorder: z.boolean(),
  isExempt: z.boolean().describe("Staff whom the protection spares."),
});

const trip = z.object({
  id,
  player: uuidField,
  to: z
    .object({ island: id, realm: z.enum(REALMS) })
    .nullable()
    .describe("Null leads back to the server's own world."),
  setsSpawn: z.boolean(),
});

const season = z.object({
  number: id,
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  specialisations: z.record(z.enum(FACTIONS), z.enum(SPECIALISATIONS)),
  resting: z.enum(SPECIALISATIONS),
});

const war = z.object({
  id: id.describe("Rises with each war."),
  endsAt: z.iso
    .datetime()
    .nullable()
    .describe("End it then, without waiting to be told. Null if it lasts until staff close it."),
  breaksBridges: z.boolean().describe("Whether anyone may break a validated deck."),
});

const rules = z.object({
  layout: z.object({ cellSide: z.int(), gap: z.int(), surfaceY: z.int() }),
  openRealms: z.array(z.enum(REALMS)),
  chest: z.array(z.object({ item: blockName, count: z.int() })),
  voidY: z.int().describe("A player who falls below this is sent home."),
  corridorWidth: z.int(),
  deckWidth: z.int(),
  season: season.nullish().describe("Null until the first one has started."),
  war: war.nullish().describe("Null in peacetime."),
  deckReach: z.int().describe("How far above or below its anchors a deck may run."),
  saveSeconds: z.int().describe("The least time between two saves that the bridge asks for."),
  capabilities: z.array(z.enum(FIRST_CAPABILITIES)).describe("What a plugin has taken over."),
  moreCapabilities: z
    .array(z.string())
    .optional()
    .describe("The same for `quests`, `bonus`, `display` and any that are added later."),
  bonus: z
    .object({
      percent: z.number().describe("On the products of a faction's own specialisation."),
      extraPercent: z.number().describe("On every product, for everyone."),
      maxPercent: z.number().describe("From all sources together."),
      perMinute: z.int().describe("The most items that a player gets in one minute."),
      products: z.partialRecord(z.enum(SPECIALISATIONS), z.array(blockName)),
    })
    .optional(),
  watched: z
    .partialRecord(z.enum(STATISTICS), z.array(blockName))
    .optional()
    .meta({ examples: [{ mined: ["minecraft:stone"], custom: ["minecraft:fish_caught"] }] })
    .describe("The statistics for `POST /skyblock/activity`. The game may not know every id."),
});

export const skyState = z.object({
  revision: z.string().describe("Pass it as `since` next time."),
  now: z.iso.datetime().optional().describe("The site's clock, by which a war ends."),
  isHost: z.boolean().describe("False on any server but SkyBlock's, which gets empty lists."),
  isWhole: z.boolean().describe("True: forget what you had. False: these are the changes."),
  rules,
  islands: z.array(island),
  bridges: z.array(bridge),
  players: z.array(player),
  gone: z.object({ islands: z.array(id), bridges: z.array(id) }),
  trips: z.array(trip).describe("All those that wait. Each lapses soon, so do not queue them."),
});

export const verdict = z.discriminatedUnion("result", [
  z.object({
    result: z.literal("valid"),
    length: z.int().min(0).max(MAX_INT),
    width: z.int().min(0).max(MAX_INT),
    blocks: z.int().min(0).max(MAX_INT),
    minY: coordinate,
    maxY: coordinate,
  }),
  z.object({ result: z.enum(["hole", "step", "narrow"]), at: position }),
  z.object({ result: z.literal("unreadable"), detail: sentence }),
]);

export const skyReport = z.discriminatedUnion("type", [
  z.object({ type: z.literal("built"), island: id, realm: z.enum(REALMS) }),
  z
    .object({ type: z.literal("blocked"), island: id, realm: z.enum(REALMS), detail: sentence })
    .describe("The island was not built in this realm, because its cell already has blocks."),
  z.object({ type: z.literal("anchored"), island: id }),
  z.object({ type: z.literal("cleared"), island: id }).describe("A scan found the cell empty."),
  z.object({ type: z.literal("trip"), trip: id, result: z.enum(["done", "offline", "failed"]) }),
  z.object({
    type: z.literal("deck"),
    bridge: id,
    attempt: z
      .int()
      .min(0)
      .max(MAX_INT)
      .optional()
      .describe("Absent for a check that nobody asked for."),
    verdict,
    surface: surface.optional(),
  }),
]);

export const islandScan = z.discriminatedUnion("result", [
  z.object({
    result: z.literal("counted"),
    island: id,
    zoneSide: z.int().min(0).max(512),
    scanRequest: z
      .int()
      .min(0)
      .max(MAX_INT)
      .describe("The last forced scan that this one answers."),
    counts: z
      .record(blockName, z.int().min(1).max(MAX_INT))
      .meta({ examples: [{ "minecraft:bricks": 250 }] })
      .describe(
        "Placed blocks in the zone, over all realms. A double slab is two, and a door one.",
      ),
    surface: surface.describe("The cell in the sky realm."),
    savedAt: z.iso.datetime().describe("When the game last saved what was read."),
    isRollback: z
      .boolean()
      .optional()
      .describe("The files went back to an earlier save. Otherwise such a scan is ignored."),
  }),
  z.object({
    result: z.literal("unreadable"),
    island: id,
    scanRequest: z.int().min(0).max(MAX_INT),
    detail: sentence,
  }),
]);

export const READINESS = ["ready", "no_files", "old_game", "needs_restart", "pack_fault"] as const;
export type Readiness = (typeof READINESS)[number];

export const SKYBLOCK_ROUTES = {
  getSkyblockState: {
    method: "GET",
    path: "/skyblock/state",
    summary: "Read the islands, their members and the bridges, or what has changed in them.",
    query: z.object({
      since: z.string().max(100).optional(),
      waitSeconds: z.coerce.number().int().min(0).max(MAX_WAIT_SECONDS).default(0),
    }),
    answer: skyState,
  },
  reportSkyblockWork: {
    method: "POST",
    path: "/skyblock/reports",
    summary: "Report what was done in the world. A repeated report does nothing.",
    body: z.object({ reports: z.array(skyReport).max(100) }),
    maxMegabytes: 4,
    answer: z.object({ recorded: z.int() }),
    refusals: ["sky_not_host"],
  },
  reportSkyblockScans: {
    method: "POST",
    path: "/skyblock/scans",
    summary: "Report the blocks that islands hold.",
    body: z.object({ scans: z.array(islandScan).max(20) }),
    maxMegabytes: 4,
    answer: z.object({ recorded: z.int() }),
    refusals: ["sky_not_host"],
  },
  skyblockStatus: {
    method: "POST",
    path: "/skyblock/status",
    summary: "Say whether this server can run SkyBlock, and how fresh its scans are.",
    body: z.object({
      readiness: z.enum(READINESS),
      detail: sentence.optional(),
      hasWorldGuard: z.boolean().default(false),
      savedAt: z.iso.datetime().optional().describe("The last save that has been scanned whole."),
    }),
    answer: z.object({ isHost: z.boolean() }),
  },
} as const satisfies Record<string, Route>;

export type SkyState = z.output<typeof skyState>;
export type SkyRules = SkyState["rules"];
export type SkyIsland = SkyState["islands"][number];
export type SkyBridge = SkyState["bridges"][number];
export type SkyPlayer = SkyState["players"][number];
export type Trip = SkyState["trips"][number];
export type SkyReport = z.output<typeof skyReport>;
export type TripResult = Extract<SkyReport, { type: "trip" }>["result"];
export type IslandScan = z.output<typeof islandScan>;
export type DeckVerdict = z.output<typeof verdict>;
