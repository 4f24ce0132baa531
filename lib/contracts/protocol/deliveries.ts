import { z } from "zod";
import { MAX_SENT_AT_ONCE } from "@/lib/platform/base/limits";
import * as field from "./fields";
import { itemLook } from "./game-link";
import { MONEY_KINDS, moneyOrder } from "./money";
import { reason } from "./operations";

export const MAX_CLAIMED_AT_ONCE = 50;
export const MAX_WAIT_SECONDS = 25;
export const MAX_DETAIL_LENGTH = 500;
export const MAX_PLAYERS_ONLINE = 10_000;

/** The `text` of an item delivery that carries a drop to its player's inventory. */
export const DROPPED_ITEM = "drop";

export const DELIVERY_KINDS = [
  "item",
  "command",
  "message",
  "broadcast",
  "sign_in",
  "drop",
  "title",
  ...MONEY_KINDS,
] as const;

export const DELIVERY_STATES = [
  "pending",
  "claimed",
  "done",
  "failed",
  "uncertain",
  "cancelled",
] as const;

/** Why a delivery waits, has failed, is uncertain or was cancelled by a reversal. */
export const DELIVERY_REASONS = [
  "offline",
  "inventory_full",
  "interrupted",
  "not_allowed",
  "unsafe_name",
  "refused",
  "rolled_back",
  "insufficient_funds",
  "unconfirmed",
  "restored",
  "recalled",
] as const;

export type DeliveryKind = (typeof DELIVERY_KINDS)[number];
export type DeliveryState = (typeof DELIVERY_STATES)[number];
export type DeliveryReason = (typeof DELIVERY_REASONS)[number];

export const sendRequest = z.object({
  asset: field.itemField,
  amount: z.int().min(1).max(MAX_SENT_AT_ONCE),
  asDrop: z
    .boolean()
    .optional()
    .describe("If the delivery is deferred, the items go back to the vault rather than wait."),
});

export const sendAnswer = z.object({ deliveries: z.array(z.string()) });

export const cancelDeliveryRequest = z.object({ id: field.uuidField });

export const claimant = z
  .string()
  .regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, _ or -")
  .default("default")
  .describe("Names your record of what you did. Change it if that record is lost.");

export const mark = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const waitSeconds = z
  .int()
  .min(0)
  .max(MAX_WAIT_SECONDS)
  .default(0)
  .describe("How long to hold the request open while there is nothing.");

export const claimRequest = z.object({
  players: z.array(field.uuidField).max(MAX_PLAYERS_ONLINE).describe("Those online now."),
  kinds: z
    .array(z.enum(DELIVERY_KINDS))
    .default(["item", "command", "message", "broadcast"])
    .describe(
      "For `sign_in`, make a sign-in link and show it to the player. For `drop`, announce the pack in `text`, which is already in the vault. For `title`, run `text`, which is safe to repeat. For `top_up` and `cash_out`, take or give `money.amount`, and say `done` only once the economy has confirmed it. An empty command is not to be run.",
    ),
  waitSeconds,
  writesNames: z
    .boolean()
    .default(false)
    .describe(
      "Also hand over a `command` whose player's name is not safe in a command. Its `text` is empty, and you work from `template`. Otherwise it goes to staff.",
    ),
  claimant,
});

const claimedDelivery = z.object({
  id: z.string().describe("For an item, the withdrawal id to mark it with."),
  claim: z.string().describe("Names this attempt. Carry each out at most once."),
  kind: z.enum(DELIVERY_KINDS),
  player: field.playerRef,
  text: z.string().describe("A console command, or MiniMessage."),
  template: z.string().optional().describe("A command with `%player%` and `%uuid%` still in it."),
  item: itemLook.extend({ amount: z.int() }).nullable().describe("At most one stack."),
  money: moneyOrder.optional(),
  waitedFor: z.string().nullable().describe("The reason that the last attempt was deferred with."),
});

export const claimAnswer = z.object({ deliveries: z.array(claimedDelivery) });

export const outcome = z.object({
  claim: field.uuidField,
  result: z
    .enum(["done", "deferred", "failed", "uncertain"])
    .describe("Say `deferred` (try again) or `failed` only if nothing was given or run."),
  reason: z.enum(DELIVERY_REASONS).optional(),
  detail: z
    .string()
    .max(MAX_DETAIL_LENGTH)
    .overwrite((text) => text.replaceAll("\0", "").toWellFormed())
    .optional()
    .describe("What the game answered, for staff."),
  mark: mark.optional().describe("A rising number that you keep in the world's save."),
});

export const outcomesRequest = z.object({ outcomes: z.array(outcome).max(MAX_CLAIMED_AT_ONCE) });

export const outcomesAnswer = z.object({
  accepted: z.int(),
  repeated: z.int().describe("Outcomes of claims that were already closed. They did nothing."),
});

export const rollbackRequest = z.object({
  mark: mark.describe("The mark that the world holds now."),
  claimant,
});

export const rollbackAnswer = z.object({ uncertain: z.int() });

export const deliveryDecision = z.object({
  id: field.uuidField,
  decision: z.enum(["delivered", "retry", "cancel"]),
  reason,
});

export const depositDecision = z.object({
  id: field.idField,
  decision: z.enum(["credit", "dismiss"]),
  reason,
});

export type ClaimedDelivery = z.output<typeof claimedDelivery>;
export type ClaimAnswer = z.output<typeof claimAnswer>;
export type Outcome = z.output<typeof outcome>;
