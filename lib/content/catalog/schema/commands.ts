import { z } from "zod";
import * as field from "./fields";
import { rule } from "./rules";

const WHO = ["player", "uuid"];

/** A command to run in the game for one player. An empty text means that there is no command. */
const template = (placeholders: readonly string[]) =>
  z
    .string()
    .max(300)
    .refine((text) => !/\p{Cc}/u.test(text), rule("one_line"))
    .refine((text) => text === "" || /%(player|uuid)%/.test(text), rule("command_player"))
    .meta({ placeholders: [...WHO, ...placeholders] });

const payment = template(["amount"])
  .refine((text) => text === "" || text.includes("%amount%"), rule("command_amount"))
  .default("");

const confirmation = z.string().max(100).default("");

export const economySchema = z
  .object({
    plugin: z.enum(["NONE", "ESSENTIALSX", "OTHER"]).default("NONE"),
    top_up: z.boolean().default(true),
    cash_out: z.boolean().default(true),
    min_amount: field.moneyAmount.default(1),
    max_amount: field.moneyAmount.default(100_000),
    max_per_day: field.moneyAmount.default(0),
    other: z
      .object({
        take: payment,
        taken: confirmation,
        give: payment,
        given: confirmation,
        balance: template([]).default(""),
      })
      .prefault({}),
  })
  .refine(({ min_amount, max_amount }) => min_amount <= max_amount, {
    ...rule("amount_order"),
    path: ["min_amount"],
  })
  .refine(
    ({ plugin, top_up, cash_out, other: { balance, take, taken, give, given } }) =>
      plugin !== "OTHER" ||
      [balance, ...(top_up ? [take, taken] : []), ...(cash_out ? [give, given] : [])].every(
        (text) => text.trim() !== "",
      ),
    { ...rule("economy_commands"), path: ["plugin"] },
  )
  .prefault({});

/** The title must be in double quotes, or each of its words would be a separate argument. */
const quotesTitle = (text: string) => !/%title(_plain)?%/.test(text.replace(/"[^"]*"/g, ""));

export const chatTitlesSchema = z
  .object({
    wear: template(["title", "title_plain", "title_id"])
      .refine(quotesTitle, rule("title_quotes"))
      .default(""),
    remove: template([]).default(""),
  })
  .prefault({});
