import { z } from "zod";
import {
  amountField,
  assetField,
  claimantField,
  currencyField,
  markField,
  MAX_DETAIL_LENGTH,
  MAX_PLAYERS_ONLINE,
  playerNameField,
  playerRef,
  priceField,
  uuidField,
  waitSecondsField,
  type Route,
} from "@/module-kit/shared";
import { MAX_DEPOSITS_PER_REPORT, MAX_REPORT_MEGABYTES } from "./limits";

export const MAX_UNDER_WAY = 1000;

const detail = z
  .string()
  .max(MAX_DETAIL_LENGTH)
  .overwrite((text) => text.replaceAll("\0", "").toWellFormed())
  .optional();

/** The site decodes the text itself, so that it can name what is wrong with it. */
const nbt = z
  .string()
  .describe("The stack as uncompressed binary NBT with an empty root name, in base64.")
  .meta({ examples: ["CgAACAACaWQAD21pbmVjcmFmdDp3aGVhdAMABWNvdW50AAAAQAA="] });

const dataVersion = z
  .int32()
  .min(1)
  .describe("The game's data version, as in `level.dat`.")
  .meta({ examples: [4189] });

const mark = markField
  .optional()
  .describe("The world's mark once the stack was taken, as in a delivery's outcome.");

const sale = z
  .object({
    price: priceField.describe("For the whole stack, in dust or cents."),
    currency: currencyField.optional().describe("By default, that of `goods.yml`."),
  })
  .optional()
  .describe("List the stack once it is credited. If that fails, it stays in the vault.");

const stack = z.object({ nbt, dataVersion });
const credited = z.object({ asset: z.string(), amount: z.int() });

export const depositRequest = stack.extend({ mark, claimant: claimantField });

export const checkRequest = stack.extend({ sale });

const takenStack = stack.extend({
  id: uuidField.describe("Your own id for this deposit. Sending it again does nothing, for ever."),
  player: z.object({ uuid: uuidField, name: playerNameField }),
  mark,
  uncertain: z
    .boolean()
    .optional()
    .describe("A crash hid whether the stack left the inventory. Staff decide."),
  detail: detail.describe("Why it is uncertain, in English, for staff."),
  sale,
});

export const depositReport = z.object({
  claimant: claimantField,
  deposits: z.array(takenStack).max(MAX_DEPOSITS_PER_REPORT),
});

export const saleResult = z.union([
  z.object({
    price: z.int(),
    currency: currencyField,
    listing: z.int().optional().describe("Absent if buy orders took the whole stack."),
    matched: z
      .object({ amount: z.int(), price: z.int(), tax: z.int() })
      .optional()
      .describe("What buy orders took at once."),
  }),
  z.object({ refusal: z.string().describe("The code of the refusal that the listing met.") }),
]);

const depositResult = z.object({
  id: z.string(),
  result: z.enum(["credited", "held"]).describe("`held`: it waits for staff."),
  repeated: z.boolean().describe("The site already had this id, and gives its first answer."),
  asset: z.string().nullable().describe("Null if the site cannot read the stack."),
  amount: z.int(),
  sale: saleResult.optional(),
});

export const claimRequest = z.object({
  asset: assetField.meta({ examples: ["goods:wheat"] }),
  amount: amountField,
});

export const deliveryRequest = z.object({
  players: z.array(uuidField).max(MAX_PLAYERS_ONLINE).describe("Those online now."),
  dataVersion: dataVersion.describe("That of your server. Nothing newer is handed to you."),
  claimant: claimantField,
  underWay: z
    .array(uuidField)
    .max(MAX_UNDER_WAY)
    .default([])
    .describe("The open claims that you are still working on. They are not repeated."),
  waitSeconds: waitSecondsField,
});

const goodsDelivery = z.object({
  id: z.string(),
  claim: z.string().describe("Names this attempt. Carry each out at most once."),
  player: playerRef,
  asset: z.string(),
  material: z.string().describe("The item's id, such as `minecraft:wheat`."),
  amount: z.int().describe("It fits in one slot, and is already the count in `nbt`."),
  nbt,
  dataVersion: z.int().describe("The version that `nbt` is written for. Never above yours."),
  waitedFor: z.string().nullable().describe("The reason that the last attempt was deferred with."),
});

export const statusReport = z.object({
  state: z
    .enum(["ready", "unchecked", "check_failed", "no_files", "unsupported"])
    .describe(
      "`unchecked` and `check_failed` are about `classeur bridge check`. `no_files`: the server's files are out of reach. `unsupported`: the game cannot move items this way.",
    ),
  dataVersion: dataVersion.optional(),
  detail: detail.describe("The cause, in English, for the admin."),
});

const DEPOSIT_REFUSALS = [
  "unknown_player",
  "account_frozen",
  "mirror_mode",
  "goods_stopped",
  "goods_unreadable",
  "goods_too_large",
  "goods_too_deep",
  "goods_cards",
  "goods_banned",
  "goods_vault_full",
  "goods_daily_limit",
] as const;

export const GOODS_ROUTES = {
  depositGoods: {
    method: "POST",
    path: "/players/{uuid}/goods",
    summary: "Put a stack of any item in a player's vault. If it is refused, give the stack back.",
    body: depositRequest,
    answer: credited,
    movesValue: true,
    refusals: DEPOSIT_REFUSALS,
  },
  checkGoods: {
    method: "POST",
    path: "/players/{uuid}/goods/checks",
    summary: "Ask whether a stack could be deposited, and listed. Nothing is stored.",
    body: checkRequest,
    answer: credited,
    refusals: [...DEPOSIT_REFUSALS, "invalid_price", "money_disabled", "too_many_listings"],
  },
  reportGoodsDeposits: {
    method: "POST",
    path: "/goods/deposits",
    summary:
      "Report stacks that you have already taken. None is refused, even while the module is off.",
    body: depositReport,
    maxMegabytes: MAX_REPORT_MEGABYTES,
    answer: z.object({ deposits: z.array(depositResult) }),
  },
  claimGoods: {
    method: "POST",
    path: "/players/{uuid}/goods/claims",
    summary: "Send goods from a player's vault to their inventory, in one delivery for each slot.",
    body: claimRequest,
    answer: z.object({ deliveries: z.array(z.string()) }),
    movesValue: true,
    refusals: [
      "unknown_asset",
      "insufficient_balance",
      "account_frozen",
      "mirror_mode",
      "too_many_deliveries",
    ],
  },
  claimGoodsDeliveries: {
    method: "POST",
    path: "/goods/deliveries",
    summary:
      "Take the goods that wait for your online players. Report each outcome at `/deliveries/outcomes`.",
    body: deliveryRequest,
    answer: z.object({ deliveries: z.array(goodsDelivery) }),
    refusals: ["goods_stopped"],
  },
  goodsStatus: {
    method: "POST",
    path: "/goods/status",
    summary: "Say whether this server can move goods, and learn whether it may.",
    body: statusReport,
    answer: z.object({
      isStopped: z.boolean().describe("After a rollback, until staff have settled its deposits."),
      saveSeconds: z.int().describe("The least time between two saves that goods ask for."),
      maxBytes: z.int().describe("The size of the largest stack that the site accepts."),
    }),
  },
  getGoodsItem: {
    method: "GET",
    path: "/goods/items/{id}",
    summary: "Read an item. Its id is what follows `goods:` in its asset.",
    answer: z.object({
      asset: z.string(),
      group: z.string(),
      material: z.string(),
      maxStack: z.int().describe("The most that one delivery holds."),
      nbt: nbt.describe("One copy, as uncompressed binary NBT in base64."),
      dataVersion: z.int().nullable().describe("The lowest at which it was deposited, if it was."),
      look: z.unknown().describe("What its tooltip shows. The shape may change between releases."),
    }),
    refusals: ["not_found"],
  },
} as const satisfies Record<string, Route>;

export type Sale = NonNullable<z.output<typeof sale>>;
export type SaleResult = z.output<typeof saleResult>;
export type TakenStack = z.output<typeof takenStack>;
export type DepositResult = z.output<typeof depositResult>;
export type GoodsDelivery = z.output<typeof goodsDelivery>;
export type StatusReport = z.output<typeof statusReport>;
