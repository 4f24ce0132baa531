import { isPrice, isRefusalCode, Refusal, UNITS_PER_WHOLE } from "@/module-kit/shared";
import { findListing, loadPriceGuide, priceWarning } from "@/module-kit/site";
import type { Screen, Visit } from "@/module-kit/site";
import type { SaleResult } from "../protocol";
import { goodsSettings, saleCurrency } from "../settings";
import { askBridge, backTo, canDo, claimButton, commitTo, goTo, refusedWith } from "./buttons";
import type { Terms } from "./steps";

/** The menu's way to the one-command sale: its prompt types that command for the player. */
export async function sellHand(visit: Visit): Promise<Screen | undefined> {
  const { t, catalog, context } = visit;
  if (!canDo(visit, "sell")) return undefined;
  const settings = await goodsSettings(context.db);
  const currency = saleCurrency(settings, catalog);
  const rate = catalog.settings.market.tax_percent;
  return {
    title: t("menus.sell.title"),
    lines: [t("goods.menu.sell.intro", { hours: settings.listing_hours, rate })],
    pricePrompt: {
      label: t(`goods.menu.sell.price.${currency}`),
      submit: t("goods.menu.sell.submit"),
    },
    buttons: [backTo(visit, "hall", {})],
  };
}

/** Checks what can be known of a sale before the bridge has looked at the hand. */
export async function offer(visit: Visit, { typed }: Terms<"offer">): Promise<Screen> {
  const { t, catalog, context } = visit;
  if (visit.isFrozen) throw new Refusal("account_frozen", "Staff have frozen this account.");
  const currency = saleCurrency(await goodsSettings(context.db), catalog);
  const price = typed * UNITS_PER_WHOLE[currency];
  if (!isPrice(price, currency)) return refusedWith(visit, t("menus.sell.badPrice"));
  return askBridge(visit, "sell", { sale: { price, currency } });
}

/** The last check before a stack leaves the hand, now that the site knows what it is. */
export async function weighPrice(visit: Visit, terms: Terms<"weighPrice">): Promise<Screen> {
  const { t, item, sum, catalog, context } = visit;
  const { asset, amount, ...sale } = terms;
  const guideOf = await loadPriceGuide(context.db, catalog, context.now(), [asset]);
  // The game cannot tell the bare command from `set 1`, so a forgotten price arrives as 1.
  const warnings =
    sale.price === UNITS_PER_WHOLE[sale.currency]
      ? [`<red>${t("goods.menu.sell.noPrice")}`]
      : priceWarning(visit, terms, guideOf(asset, sale.currency), "far-below");
  if (warnings.length === 0) return askBridge(visit, "sell", { sale });
  await visit.learn([terms]);
  const label = t("goods.menu.sell.anyway", { sum: sum(sale.price, sale.currency) });
  return {
    title: t("menus.refused"),
    lines: [...warnings, t("goods.menu.sell.kept", { item: item(asset, amount) })],
    buttons: [commitTo(label, "sellAnyway", terms)],
  };
}

export const sellAnyway = (visit: Visit, { asset, amount, ...sale }: Terms<"sellAnyway">) =>
  askBridge(visit, "sell", { sale, confirmed: { asset, amount } });

async function soldLines(
  visit: Visit,
  item: string,
  sale: Exclude<SaleResult, { refusal: string }>,
) {
  const { t, sum, context } = visit;
  const { price, currency, listing: id, matched } = sale;
  // A stack that is listed whole is either taken whole by buy orders, or not at all.
  if (id === undefined) {
    const received = sum(matched ? matched.price - matched.tax : price, currency);
    return { lines: [t("menus.sell.sold", { item, sum: received })], buttons: [] };
  }
  const { tax } = await findListing({ tx: context.db }, id);
  const sums = { sum: sum(price, currency), left: sum(price - tax, currency) };
  return {
    lines: [t("goods.menu.sell.listed", { item, ...sums })],
    // This button must still work after the player has used the menu for something else.
    buttons: [goTo(`<yellow>${t("goods.menu.offers.takeBack")}`, "takeBack", { id })],
  };
}

/** Tells a player what became of a stack that the site has credited. */
export async function credited(visit: Visit, terms: Terms<"credited">): Promise<Screen> {
  const { t } = visit;
  const { asset, amount, sale } = terms;
  await visit.learn([terms]);
  const item = visit.item(asset, amount);
  if (sale && !("refusal" in sale)) return { title: "", ...(await soldLines(visit, item, sale)) };
  const inVault = t("menus.bought.line", { item });
  if (!sale) return { title: "", lines: [inVault], buttons: [] };
  const cause = isRefusalCode(sale.refusal) ? t(`failure.${sale.refusal}`) : "";
  return {
    title: "",
    lines: [`<red>${t("goods.menu.sell.notListed")} ${cause}`, inVault],
    buttons: claimButton(visit, t("goods.menu.vault.claimIt"), { asset, amount }),
  };
}
