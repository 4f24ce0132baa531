import { z } from "zod";

/** A top-up moves money from the server's economy to the site. A cash-out moves it back. */
export const MONEY_KINDS = ["top_up", "cash_out"] as const;

export type MoneyKind = (typeof MONEY_KINDS)[number];

export const isMoneyKind = (kind: string): kind is MoneyKind =>
  kind === "top_up" || kind === "cash_out";

/** These use the UUID, since EssentialsX could match a name to another player's nickname. */
export const ESSENTIALS_COMMANDS = {
  balance: "essentials:balance %uuid%",
  take: "essentials:eco take %uuid% %amount%",
  give: "essentials:eco give %uuid% %amount%",
};

export const moneyRequest = z.object({
  kind: z.enum(MONEY_KINDS),
  amount: z.int().min(1).describe("In cents."),
});

export const moneyOrder = z.object({
  amount: z.int().describe("In cents."),
  balance: z.string().describe("The command that tells the player's balance."),
  confirmation: z
    .string()
    .nullable()
    .describe("Words that the reply holds only on success. Null for EssentialsX."),
});

export type MoneyOrder = z.output<typeof moneyOrder>;
