import { z } from "zod";
import { uuidField, type Route } from "@/module-kit/shared";
import { deedEvent, eventId, productionEvent, sentAt } from "../activity/protocol";
import { BRIDGE_REFUSALS } from "../bridges/names";
import { INPUTS } from "../islands/inputs";
import { ISLAND_REFUSALS } from "../islands/names";
import { MILESTONE_REFUSALS } from "../milestones/names";
import { rewardAnswer } from "../milestones/route";
import { blockName, CAPABILITIES, MAX_INT, ROLES } from "../protocol";
import { QUEST_REFUSALS } from "../quests/names";
import { WALLET_REFUSALS } from "../wallet/names";
import { FACTIONS } from "../world/factions";

/** How long a declaration holds. A plugin that has been removed thus hands everything back. */
export const CAPABILITY_SECONDS = 90;

const islandEvent = z.object({ id: eventId, island: z.int().min(1).max(MAX_INT) });

const blocks = (least: number, example: number) =>
  z
    .record(blockName, z.int().min(least).max(MAX_INT))
    .meta({ examples: [{ "minecraft:bricks": example }] });

const event = z.discriminatedUnion("type", [
  islandEvent.extend({
    type: z.literal("blocks"),
    changes: blocks(-MAX_INT, 3).describe("Blocks placed, less placed blocks that were broken."),
  }),
  islandEvent.extend({
    type: z.literal("counts"),
    counts: blocks(0, 250).describe("All the placed blocks. It replaces what the site had."),
  }),
  deedEvent,
  productionEvent,
]);

export type BlockEvent = Extract<z.output<typeof event>, { island: number }>;

const actions = Object.entries(INPUTS).map(([name, input]) =>
  z.object({
    player: uuidField.describe("Who gives the command."),
    action: z.literal(name),
    input: input.safeParse({}).success ? input.optional() : input,
  }),
);

const actionAnswer = z
  .object({
    faction: z.enum(FACTIONS),
    island: z.int(),
    milestones: z.array(z.int()).describe("The levels that `claim_milestone` has paid."),
    reward: rewardAnswer,
    hasChest: z.boolean().describe("After `create`."),
    trip: z.int().describe("The teleport that the state now lists."),
    isBuilt: z.boolean().describe("False if the teleport waits for something to be built."),
    player: z.string().describe("The other player's UUID."),
    role: z.enum(ROLES),
    expiresAt: z.iso.datetime().describe("When the invitation ends."),
    name: z.string().nullable().describe("The island's name."),
    isOpen: z.boolean(),
    isPvp: z.boolean(),
    isShown: z.boolean().describe("Whether the player now sees the border, or their quests."),
    quests: z.int().describe("How many were claimed."),
    operation: z.int().describe("The payment's number in the log."),
    sent: z.int().describe("How many items of the claim box are now on their way to the host."),
    left: z.int().describe("How many stay in it, since only so many stacks may wait at once."),
    bridge: z.int(),
    attempt: z.int().describe("After `validate`."),
  })
  .partial();

export type ActionAnswer = z.output<typeof actionAnswer>;

const codesOf = <Code extends string>(statuses: Record<Code, number>) =>
  Object.keys(statuses) as Code[];

/** What only a plugin sends. It reads the same state as the bridge. */
export const PLUGIN_ROUTES = {
  declareSkyblockCapabilities: {
    method: "POST",
    path: "/skyblock/capabilities",
    summary: `Take over parts of the data pack's work, for the next ${CAPABILITY_SECONDS} seconds.`,
    body: z.object({
      capabilities: z
        .array(z.enum(CAPABILITIES))
        .max(20)
        .describe("All that the plugin does. An empty list hands everything back at once."),
    }),
    answer: z.object({
      capabilities: z.array(z.enum(CAPABILITIES)),
      expiresAt: z.iso.datetime().describe("Declare them again well before then."),
    }),
    refusals: ["sky_not_host"],
  },
  recordSkyblockEvents: {
    method: "POST",
    path: "/skyblock/events",
    summary:
      "Report blocks, deeds for quests and production, exactly. A batch is taken whole or not at all.",
    body: z.object({ events: z.array(event).max(1000), sentAt }),
    answer: z.object({
      accepted: z.int(),
      repeated: z.int().describe("Events whose id had been seen, and that did nothing."),
      ignored: z
        .int()
        .describe(
          "Events about an unknown island or player, or work from a time when its capability was not declared.",
        ),
    }),
    refusals: ["sky_not_host", "sky_not_declared"],
  },
  runSkyblockAction: {
    method: "POST",
    path: "/skyblock/actions",
    summary: "Give a command for a player, under the same rules as on the site.",
    body: z.union(actions),
    answer: actionAnswer,
    movesValue: true,
    refusals: [
      "unknown_player",
      "account_frozen",
      "counterparty_frozen",
      "sky_scan_too_soon",
      ...(["self_deal", "invalid_price", "insufficient_balance", "too_many_deliveries"] as const),
      ...(["money_disabled", "transfers_disabled"] as const),
      ...codesOf(WALLET_REFUSALS),
      ...codesOf(ISLAND_REFUSALS),
      ...codesOf(MILESTONE_REFUSALS),
      ...codesOf(BRIDGE_REFUSALS),
      ...codesOf(QUEST_REFUSALS),
    ],
  },
} as const satisfies Record<string, Route>;
