import { z } from "zod";
import { MAX_REASON_LENGTH } from "@/lib/platform/base/limits";
import { declaredNames, findDeclared, type Declared } from "@/lib/platform/base/manifests";
import * as field from "./fields";
import { grantRequest } from "./players";

/** The kinds in which one player deals with another. */
export const DEAL_KINDS = ["trade", "sale", "fill", "auction_sale", "transfer"] as const;

const EXCHANGE_KINDS = [
  ...DEAL_KINDS,
  "grant",
  "removal",
  "withdrawal",
  "deposit",
  "top_up",
  "cash_out",
  "reversal",
] as const;

const OPERATION_KINDS = [
  ...EXCHANGE_KINDS,
  "import",
  "drop",
  "reward",
  "giveaway",
  "opening",
  "shop",
  "recycling",
  "listing",
  "order",
  "auction",
  "bid",
  "dispatch",
  "return",
] as const;

export type OperationKind = (typeof OPERATION_KINDS)[number] | Declared<"operationKinds">;

const kindsOfModules = (trait: "isExchange" | "isReversible") =>
  declaredNames("operationKinds").filter(
    (kind) => findDeclared("operationKinds", kind)?.traits[trait],
  );

export const operationKinds = (): OperationKind[] => [
  ...OPERATION_KINDS,
  ...declaredNames("operationKinds"),
];

/**
 * The kinds that move value between players, or in or out of the site. A search of the log covers
 * these unless it names a kind.
 */
const exchangeKinds = (): OperationKind[] => [...EXCHANGE_KINDS, ...kindsOfModules("isExchange")];

/** The groups of kinds that a search of the log can ask for, from the narrowest to the widest. */
export const LOG_SCOPES = ["deals", "exchanges", "all"] as const;
export type LogScope = (typeof LOG_SCOPES)[number];

/** The kinds that a search covers, or undefined if it covers them all. */
export function kindsMeant(kind: OperationKind | LogScope = "exchanges") {
  if (kind === "all") return undefined;
  if (kind === "exchanges") return exchangeKinds();
  return kind === "deals" ? [...DEAL_KINDS] : [kind];
}

/**
 * The kinds that can be reversed. Others have effects that ledger entries cannot undo, such as
 * an open offer or an item in the game.
 */
export const reversibleKinds = (): OperationKind[] => [
  ...DEAL_KINDS,
  ...(["grant", "giveaway", "removal", "shop", "recycling"] as const),
  ...kindsOfModules("isReversible"),
];

export const operationKindField = field.openEnum(operationKinds);

const who = z.string().trim().max(40).optional();
const day = z.iso
  .date()
  .refine((text) => text >= "1970", "must be in 1970 or later")
  .optional();

export const logQuery = z.object({
  player: who.describe("A name or a UUID."),
  with: who.describe("The other player of a pair."),
  item: z
    .string()
    .trim()
    .max(100)
    .optional()
    .describe("An asset, or part of an item's id or name."),
  kind: field
    .openEnum(() => [...operationKinds(), ...LOG_SCOPES])
    .optional()
    .describe("`deals` are those between two players. By default, exchanges only."),
  from: day.describe("A local day, included."),
  until: day.describe("A local day, included."),
  after: field.idField.optional().describe("The `next` of the page before."),
});

export const historyQuery = logQuery.pick({ kind: true, after: true });
export const timelineQuery = logQuery.pick({ kind: true, from: true, until: true, after: true });

export const operationAnswer = z.object({
  id: z.int(),
  kind: operationKindField,
  at: field.timeField,
  parties: z.array(
    z.object({
      player: field.playerRef,
      gave: z.array(field.stackAnswer),
      got: z.array(field.stackAnswer),
    }),
  ),
  tax: field.stackAnswer.nullable().describe("The first of `taxes`."),
  taxes: z.array(field.stackAnswer).describe("A trade can pay tax in both currencies."),
  held: field.stackAnswer.nullable().describe("The part of a deposit that was not credited."),
  reversedBy: z.int().nullable(),
  auction: z.int().nullable().describe("The auction that it belongs to."),
  reason: z.string().nullable().describe("Why it was granted, taken away or reversed."),
});

export const logAnswer = field.pageOf(operationAnswer);

/** An empty reason passes here, so that the command can refuse it with `reason_required`. */
export const reason = field
  .freeText(MAX_REASON_LENGTH)
  .default("")
  .describe("Required. Kept in the audit log.");

export const takedownRequest = z.object({ id: field.idField, reason });
export const freezeRequest = z.object({ frozen: z.boolean(), reason });
export const freezeAnswer = z.object({ frozen: z.boolean() });
export const reasonedGrantRequest = grantRequest.extend({ reason });

export const removalRequest = z.object({
  asset: field.assetField,
  amount: z.int().min(1).describe("Money is in cents."),
  reason,
});
export const removalAnswer = field.stackAnswer.extend({ operation: z.int() });

const shortfall = z.array(field.stackAnswer.extend({ player: field.uuidField }));

export const reversalRequest = z.object({
  operation: field.idField,
  reason,
  acceptedShortfall: shortfall
    .max(100)
    .optional()
    .describe("If given, the reversal is refused when more than this cannot be recovered."),
  refundInFull: z
    .boolean()
    .optional()
    .describe("In a sale of a module's asset, also refund the copies that cannot be recovered."),
});

export const reversalAnswer = z.object({
  id: z.int(),
  shortfall: shortfall.describe("What had moved on, and could not be recovered."),
});

export const auditQuery = logQuery.pick({ after: true });

export const auditAnswer = field.pageOf(
  z.object({
    id: z.int(),
    at: field.timeField,
    by: z.string().nullable().describe("The staff account or the server."),
    action: z.string(),
    reason: z.string(),
    player: field.playerRef,
    operationId: z.int().nullable(),
  }),
);

export const flagsAnswer = z.object({
  oddPrices: z.array(operationAnswer),
  pairs: z.array(
    z.object({ giver: field.playerRef, taker: field.playerRef, deals: z.int(), oneWay: z.int() }),
  ),
  pushedAuctions: z
    .array(
      z.object({ bidder: field.playerRef, seller: field.playerRef, lost: z.int(), won: z.int() }),
    )
    .describe("Players who keep bidding on one seller's auctions without winning them."),
  dearAuctions: z
    .array(field.stackAnswer.extend({ id: z.int(), seller: field.playerRef, ratio: z.number() }))
    .describe("Open auctions that were bid up to `ratio` times the median."),
});

export const economyQuery = z.object({ currency: field.currencyField.default("dust") });

const flow = z.object({ created: z.number(), destroyed: z.number() });

export const economyAnswer = flow.extend({
  held: z.number(),
  days: z.array(flow.extend({ day: z.string() })),
  kinds: z.array(flow.extend({ kind: operationKindField })),
});

export type LogQuery = z.output<typeof logQuery>;
