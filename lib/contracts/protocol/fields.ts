import { z } from "zod";
import {
  canonicalUuid,
  PLAYER_NAME_PATTERN,
  UUID_PATTERN,
} from "@/lib/contracts/minecraft/identity";
import { CURRENCIES, isAsset, isCurrency } from "@/lib/platform/base/asset";
import { MAX_STACK } from "@/lib/platform/base/limits";

export const uuidField = z
  .string()
  .regex(UUID_PATTERN, "must be a UUID")
  .overwrite(canonicalUuid)
  .meta({ examples: ["7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47"] });

export const playerNameField = z
  .string()
  .regex(PLAYER_NAME_PATTERN, "must be 1 to 16 printable ASCII characters, with no space");

export const assetField = z
  .string()
  .max(100)
  .refine(isAsset, "must be card:<id>, holo:<id>, pack:<id>, booster:<id>, dust or money")
  .meta({ examples: ["pack:nature_pack", "card:nature_cow", "dust"] });

export const problemAnswer = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string().describe("Stable: branch on this."),
  detail: z.string().describe("The cause, in English."),
});

export const itemField = assetField.refine(
  (asset) => !isCurrency(asset),
  "must be a card, holo, pack or booster",
);

/** Like `z.enum`, for a list that modules add to. The list is read at each use, not at import. */
export const openEnum = <Value extends string>(values: () => readonly Value[]) =>
  z
    .string()
    .refine((text): text is Value => values().some((value) => value === text), {
      error: () => `must be one of ${values().join(", ")}`,
    })
    .meta({
      get enum() {
        return values();
      },
    });

export const currencyField = z.enum(CURRENCIES);

export const amountField = z.int().min(1).max(MAX_STACK);

/** The command checks the price's bounds, so that it can refuse with `invalid_price`. */
export const priceField = z.number().describe("A whole number of dust, or of cents.");

/** Ids are numbers, and may be sent as text. */
export const idField = z.union(
  [
    z.int().min(1),
    z
      .string()
      .regex(/^[1-9]\d{0,14}$/)
      .transform(Number),
  ],
  "must be an id",
);

export const timeField = z.codec(z.iso.datetime(), z.date(), {
  decode: (text) => new Date(text),
  encode: (date) => date.toISOString(),
});

export const stackAnswer = z.object({ asset: z.string(), amount: z.int() });

export const namesEachOnce = (stacks: readonly { asset: string }[]): boolean =>
  new Set(stacks.map(({ asset }) => asset)).size === stacks.length;

export const stacksField = (max: number) =>
  z
    .array(z.object({ asset: itemField, amount: amountField }))
    .max(max)
    .refine(namesEachOnce, "must name each asset once");

export const playerRef = z.object({ uuid: z.string(), name: z.string() });

export const idAnswer = z.object({ id: z.int() });

export const byIdRequest = z.object({ id: idField });

export const cursorField = z
  .string()
  .max(100)
  .optional()
  .describe("The `next` of the page before.");

export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row), next: z.string().nullable() });

/** Text that a person typed, in a form that the database can store. */
export const freeText = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[^\0]*$/, "must be text")
    .overwrite((text) => text.toWellFormed());
