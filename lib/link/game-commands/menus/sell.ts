import { currenciesOf, requireAsset } from "@/lib/content/catalog/catalog";
import { listItem } from "@/lib/features/market/list-item";
import { loadMedians } from "@/lib/features/market/prices";
import type { Currency, Stack } from "@/lib/platform/base/asset";
import { isPrice, taxOn, UNITS_PER_WHOLE } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { sellButton } from "./market";
import { backTo, commitTo, onSite, toHome, type Screen, type ScreenOf, type Visit } from "./screen";

/** The button that takes the stack from the player's hand, and lists it. */
function offerFor({ t, sum, catalog }: Visit, held: Stack, price: number, currency: Currency) {
  const maxTax = taxOn(price, catalog.settings.market.tax_percent);
  const label = t("menus.sell.confirm", { sum: sum(price, currency) });
  return {
    line: t("menus.sell.proceeds", {
      sum: sum(price, currency),
      left: sum(price - maxTax, currency),
    }),
    button: { ...commitTo(label, "list", { ...held, price, currency, maxTax }), deposits: held },
  };
}

/** Asks for a price. Once the player has typed one, asks them to confirm it. */
export const sell: ScreenOf<"sell"> = async (visit): Promise<Screen> => {
  const { t, item, sum, catalog, context, held, price } = visit;
  const [title, back] = [t("menus.sell.title"), backTo(visit, "market", {})];
  // Refuse before the stack leaves the hand, because a frozen player could not withdraw it again.
  if (visit.isFrozen) throw new Refusal("account_frozen", "Staff have frozen this account.");
  if (!held)
    return {
      title,
      lines: [t("menus.sell.emptyHand")],
      buttons: [sellButton(t("menus.sell.retry")), back],
    };
  requireAsset(catalog, held.asset);
  const medianOf = await loadMedians(context.db, context.now(), [held.asset]);
  const usual = currenciesOf(catalog).flatMap((currency) => {
    const median = medianOf(held.asset, currency);
    return median ? [sum(Math.round(median * held.amount), currency)] : [];
  });
  const lines = [
    item(held.asset, held.amount),
    ...(usual.length > 0 ? [t("menus.usualPrice", { sum: usual.join(" / ") })] : []),
  ];
  if (price === undefined || !isPrice(price, "dust")) {
    if (price !== undefined) lines.push(`<red>${t("menus.sell.badPrice")}`);
    const pricePrompt = { label: t("menus.sell.price"), submit: t("menus.sell.submit") };
    return { title, lines, pricePrompt, buttons: [back] };
  }
  const offers = currenciesOf(catalog).map((currency) =>
    offerFor(visit, held, price * UNITS_PER_WHOLE[currency], currency),
  );
  return {
    title,
    lines: [...lines, ...offers.map(({ line }) => line)],
    buttons: [...offers.map(({ button }) => button), sellButton(t("menus.sell.otherPrice")), back],
  };
};

export const list: ScreenOf<"list"> = async (visit, terms) => {
  const { t, item, sum, catalog, run } = visit;
  await run(listItem, terms);
  const listed = {
    item: item(terms.asset, terms.amount),
    sum: sum(terms.price, terms.currency),
    hours: catalog.settings.market.duration_hours,
  };
  return {
    title: t("menus.market.title"),
    lines: [t("menus.sell.listed", listed)],
    buttons: [sellButton(t("menus.sell.another")), onSite(visit, "/market/mine"), toHome(visit)],
  };
};
