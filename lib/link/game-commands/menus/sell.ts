import { currenciesOf, requireAsset } from "@/lib/content/catalog/catalog";
import { planListing } from "@/lib/features/market/crossing";
import { listItem } from "@/lib/features/market/list-item";
import type { Terms } from "@/lib/features/market/offers";
import { orderBook } from "@/lib/features/market/order-queries";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import type { Guide } from "@/lib/features/market/price-verdict";
import { isPrice, taxOn, UNITS_PER_WHOLE } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { sellButton } from "./market";
import { moduleSale } from "./module-screens";
import { priceWarning } from "./price-warning";
import { backTo, commitTo, onSite, toHome, type Screen, type ScreenOf, type Visit } from "./screen";

/** The button that takes the stack from the player's hand and lists it, and what that will do. */
async function offerFor(visit: Visit, terms: Terms, guide: Guide) {
  const { t, sum, catalog, context, player: seller } = visit;
  const { asset, amount, price, currency } = terms;
  const { tax_percent } = catalog.settings.market;
  const book = await orderBook(context.db, context.now(), { asset, currency, seller });
  const { atOnce, received } = planListing(book, { amount, price, divisible: false }, tax_percent);
  const isAtOnce = atOnce.amount > 0;
  const paid = isAtOnce ? atOnce.price : price;
  const sums = { sum: sum(paid, currency), left: sum(received, currency) };
  const seen = { match: true, maxTax: taxOn(price, tax_percent), minReceived: received };
  return {
    lines: [
      t(isAtOnce ? "menus.sell.atOnce" : "menus.sell.proceeds", sums),
      ...priceWarning(visit, { ...terms, price: paid }, guide, isAtOnce ? "far-below" : undefined),
    ],
    button: {
      ...commitTo(t("menus.sell.confirm", sums), "list", { ...terms, ...seen }),
      deposits: { asset, amount },
    },
  };
}

/** Asks for a price. Once the player has typed one, asks them to confirm it. */
export const sell: ScreenOf<"sell"> = async (visit): Promise<Screen> => {
  const { t, item, sum, catalog, context, held, price } = visit;
  const [title, back] = [t("menus.sell.title"), backTo(visit, "market", {})];
  // Refuse before the stack leaves the hand, because a frozen player could not withdraw it again.
  if (visit.isFrozen) throw new Refusal("account_frozen", "Staff have frozen this account.");
  if (!held)
    return (
      (await moduleSale(visit)) ?? {
        title,
        lines: [t("menus.sell.emptyHand")],
        buttons: [sellButton(t("menus.sell.retry")), back],
      }
    );
  requireAsset(catalog, held.asset);
  const guideOf = await loadPriceGuide(context.db, catalog, context.now(), [held.asset]);
  const usual = currenciesOf(catalog).flatMap((currency) => {
    const { median } = guideOf(held.asset, currency);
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
  const offers = await Promise.all(
    currenciesOf(catalog).map((currency) => {
      const terms = { ...held, price: price * UNITS_PER_WHOLE[currency], currency };
      return offerFor(visit, terms, guideOf(held.asset, currency));
    }),
  );
  return {
    title,
    lines: [...lines, ...offers.flatMap((offer) => offer.lines)],
    buttons: [...offers.map(({ button }) => button), sellButton(t("menus.sell.otherPrice")), back],
  };
};

export const list: ScreenOf<"list"> = async (visit, terms) => {
  const { t, item, sum, catalog, run } = visit;
  const { matched } = await run(listItem, terms);
  const listed = {
    item: item(terms.asset, terms.amount),
    sum: sum(terms.price, terms.currency),
    hours: catalog.settings.market.duration_hours,
  };
  const outcome = matched?.amount
    ? t("menus.sell.sold", {
        item: listed.item,
        sum: sum(matched.price - matched.tax, terms.currency),
      })
    : t("menus.sell.listed", listed);
  return {
    title: t("menus.market.title"),
    lines: [outcome],
    buttons: [sellButton(t("menus.sell.another")), onSite(visit, "/market/mine"), toHome(visit)],
  };
};
