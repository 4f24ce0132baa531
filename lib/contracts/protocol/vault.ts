import { z } from "zod";
import { MAX_RECYCLED_STACKS } from "@/lib/platform/base/limits";
import { declaredNames, type Declared } from "@/lib/platform/base/manifests";
import * as field from "./fields";
import { operationKindField } from "./operations";

const stack = z.object({ asset: field.itemField, amount: field.amountField });

export const shopPurchaseRequest = stack.extend({
  currency: field.currencyField,
  price: field.priceField.describe("The price of one unit that the buyer saw."),
  contents: z.string().max(64).optional().describe("As the shop gave it. Another is refused."),
});

export const shopAnswer = z.object({
  rows: z.array(
    z.object({
      asset: z.string(),
      prices: z.object({ dust: z.int().optional(), money: z.int().optional() }),
      contents: z
        .string()
        .optional()
        .describe("Changes with a pack's or booster's cards and odds."),
      lastDay: z
        .string()
        .optional()
        .describe("The last day of a limited sale, as YYYY-MM-DD in the config's time zone."),
    }),
  ),
});

export const recyclingRequest = z.object({
  cards: field.stacksField(MAX_RECYCLED_STACKS).min(1),
  minDust: z.int().min(0).optional().describe("The dust that the player saw. Less is refused."),
  minPacks: z.number().min(0).optional().describe("The same for the average number of packs."),
});
export const recyclingAnswer = z.object({ dust: z.int(), packs: z.array(field.stackAnswer) });

export const withdrawalRequest = stack;
export const withdrawalAnswer = field.stackAnswer.extend({
  id: z.string().describe("Mark the items with it."),
});

export const depositRequest = stack
  .extend({
    asset: field.itemField.optional().describe("Needed only without a known `withdrawal`."),
    withdrawal: field.uuidField.optional().describe("The id that the items are marked with."),
    uncertain: z.boolean().optional().describe("A crash hid whether they were removed: hold all."),
  })
  .refine(({ asset, withdrawal }) => asset ?? withdrawal, "needs an asset or a withdrawal");

export const depositAnswer = z.object({
  credited: z.int(),
  held: z.int().describe("More than went out: recorded for staff, and not credited."),
});

const NOTICE_KINDS = [
  "sold",
  "filled",
  "listing_expired",
  "order_expired",
  "taken_down",
  "wish_listed",
  "paid",
  "granted",
  "removed",
  "reversed",
  "frozen",
  "unfrozen",
  "trade_requested",
  "trade_accepted",
  "trade_confirmed",
  "trade_completed",
  "trade_ended",
  "trade_changed",
  "trade_failed",
  "listing_recalled",
  "order_recalled",
  "prize_withheld",
  "outbid",
  "auction_won",
  "auction_sold",
  "auction_unsold",
  "auction_taken_down",
  "auction_cancelled",
  "bid_returned",
  "wish_auctioned",
  "announcement",
  "giveaway",
] as const;

export type NoticeKind = (typeof NOTICE_KINDS)[number] | Declared<"noticeKinds">;

export const inboxQuery = z.object({
  after: field.idField.optional().describe("The `next` of the page before."),
});

export const inboxAnswer = field.pageOf(
  z.object({
    id: z.int(),
    kind: field.openEnum((): NoticeKind[] => [...NOTICE_KINDS, ...declaredNames("noticeKinds")]),
    at: field.timeField,
    read: z.boolean(),
    asset: z.string().nullable(),
    amount: z.int().nullable(),
    currency: field.currencyField.nullable(),
    price: z.int().nullable(),
    other: field.playerRef.nullable(),
    trade: z.int().nullable(),
    auction: z.int().nullable(),
    prize: z
      .object({
        module: z.string(),
        contest: z.string(),
        title: z.string(),
        place: z.int().nullable(),
        withheld: z
          .string()
          .optional()
          .describe("The code of the refusal that kept it from being paid."),
      })
      .nullable()
      .describe("Set when the notice is about a prize from a module's contest."),
    message: z
      .object({
        texts: z.object({ en: z.string().optional(), fr: z.string().optional() }),
        link: z.string().nullable().describe("A web address, or a path on the site."),
      })
      .nullable()
      .describe(
        "For an announcement or a gift to all players: what the admin wrote, as plain text.",
      ),
    operation: z
      .object({
        id: z.int(),
        gave: z.array(field.stackAnswer),
        got: z.array(field.stackAnswer),
        reverses: z
          .object({ id: z.int(), kind: operationKindField, at: field.timeField })
          .nullable(),
      })
      .nullable()
      .describe("For a gift, a swap or a reversal: what it did to this player's things."),
  }),
);

export const markReadRequest = z.object({ upTo: field.idField });
export const markReadAnswer = z.object({ upTo: z.int() });
