import { ESSENTIALS_COMMANDS, MONEY_KINDS, type MoneyKind } from "@/lib/contracts/protocol/money";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";
import type { Catalog } from "./catalog";

export const openMoneyKinds = ({ settings: { money } }: Catalog): MoneyKind[] =>
  MONEY_KINDS.filter(
    (kind) => money.enabled && money.economy.plugin !== "NONE" && money.economy[kind],
  );

/** The limits on top-ups and cash-outs, in cents. A `perDay` of 0 means no limit. */
export function moneyLimits({ settings }: Catalog) {
  const { min_amount, max_amount, max_per_day } = settings.money.economy;
  const cents = (amount: number) => Math.round(amount * UNITS_PER_WHOLE.money);
  return {
    least: Math.max(1, cents(min_amount)),
    most: cents(max_amount),
    perDay: cents(max_per_day),
  };
}

/**
 * The game commands for a top-up or a cash-out. They still contain `%player%` and `%uuid%`.
 * `command` is empty if this kind of transfer is turned off.
 */
export function economyCommands(catalog: Catalog, kind: MoneyKind, amount: number) {
  const { plugin, other } = catalog.settings.money.economy;
  const { balance, take, give } = plugin === "OTHER" ? other : ESSENTIALS_COMMANDS;
  const [command, confirmation] = kind === "top_up" ? [take, other.taken] : [give, other.given];
  const written = (amount / UNITS_PER_WHOLE.money).toFixed(2).replace(/\.00$/, "");
  return {
    command: openMoneyKinds(catalog).includes(kind) ? command.replaceAll("%amount%", written) : "",
    balance,
    confirmation: plugin === "OTHER" ? confirmation.trim() : null,
  };
}
