import { categoryName, ITEM_CATEGORIES } from "@/module-kit/items";
import { distinct, groupBy, sum, type Asset } from "@/module-kit/shared";
import { coreButtons, currenciesOf, onSite, orderBook } from "@/module-kit/site";
import type { Screen, Visit } from "@/module-kit/site";
import { goodsInVault } from "../custody/vault";
import { depositsInDoubt, waitingClaims } from "../custody/waiting";
import { backTo, claimButton, depositButton, goTo, toOwnGoods } from "./buttons";
import { claimWhatFits, newestInVault } from "./claim-what-fits";
import { warnBuyer } from "./hall";
import { MAX_STACKS_NAMED, type Terms } from "./steps";

/** A vault with more kinds of item than this lists its newest ones, and then its categories. */
const LISTED_AT_MOST = 12;
const NEWEST_LISTED = 3;

async function waitingLines({ t, context, player }: Visit): Promise<string[]> {
  const claims = (await waitingClaims(context.db, player)).length;
  const deposits = (await depositsInDoubt(context.db, player)).length;
  return [
    ...(claims > 0 ? [t("goods.menu.vault.claimsWait", { count: claims })] : []),
    ...(deposits > 0 ? [t("goods.menu.vault.depositsWait", { count: deposits })] : []),
  ].map((line) => `<gray>${line}`);
}

export async function vault(visit: Visit, { category }: Terms<"vault">): Promise<Screen> {
  const { t, item, locale, context, player } = visit;
  const all = await newestInVault(context.db, player);
  const byCategory = groupBy(all, (one) => one.category);
  const isShelved = !category && all.length > LISTED_AT_MOST;
  const listed = category
    ? (byCategory.get(category) ?? [])
    : all.slice(0, isShelved ? NEWEST_LISTED : undefined);
  const shelves = (isShelved ? ITEM_CATEGORIES : []).flatMap((one) => {
    const [name, count] = [categoryName(one, locale), byCategory.get(one)?.length];
    return count
      ? [goTo(t("goods.menu.vault.shelf", { name, count }), "vault", { category: one })]
      : [];
  });
  await visit.learn(listed);
  return {
    title: category ? categoryName(category, locale) : t("goods.menu.vault.title"),
    lines: [
      ...(listed.length === 0 ? [t("goods.menu.vault.empty")] : []),
      ...(await waitingLines(visit)),
    ],
    rows: [
      ...listed.map(({ asset, amount }) =>
        coreButtons.goTo(item(asset, amount), "vaultItem", { asset }),
      ),
      ...shelves,
    ],
    buttons: [
      ...(all.length === 0 ? depositButton(visit) : []),
      ...(all.length > 0 && !category
        ? claimButton(visit, t("goods.menu.vault.claimAll"), {})
        : []),
      onSite(visit, "/vault/goods"),
      backTo(visit, category ? "vault" : "hall", {}),
    ],
  };
}

/** A button for each currency in which some order wants this item. */
async function orderButtons({ t, sum, catalog, context, player: seller }: Visit, asset: Asset) {
  const books = await Promise.all(
    currenciesOf(catalog).map((currency) =>
      orderBook(context.db, context.now(), { asset, currency, seller }),
    ),
  );
  return books
    .flatMap((book) => book.slice(0, 1))
    .map(({ price, currency }) =>
      goTo(t("goods.menu.vault.wanted", { sum: sum(price, currency) }), "order", {
        asset,
        currency,
      }),
    );
}

export async function vaultItem(visit: Visit, asset: Asset): Promise<Screen> {
  const { t, item, lore, context, player } = visit;
  const owned = (await goodsInVault(context.db, player)).find((one) => one.asset === asset);
  const { amount: count = 0, maxStack = 1 } = owned ?? {};
  const warnings = owned ? await warnBuyer(visit, asset) : [];
  const amounts =
    owned && warnings.length === 0 ? distinct([count, Math.min(count, maxStack), 1]) : [];
  return {
    title: item(asset),
    lines: [...lore(asset), t("menus.vault.held", { count }), ...warnings],
    buttons: [
      ...amounts.flatMap((amount) =>
        claimButton(visit, t("goods.menu.vault.claim", { amount }), { asset, amount }),
      ),
      ...(owned ? await orderButtons(visit, asset) : []),
      backTo(visit, "vault", {}),
    ],
  };
}

/** Names the first few stacks, and counts the items of the others. */
export async function inWords(
  visit: Visit,
  stacks: readonly { asset: Asset; amount: number }[],
  unnamed = 0,
): Promise<string> {
  const { t, item } = visit;
  const named = stacks.slice(0, MAX_STACKS_NAMED);
  await visit.learn(named);
  const items = named.map(({ asset, amount }) => item(asset, amount)).join(", ");
  const count = unnamed + sum(stacks.slice(named.length).map(({ amount }) => amount));
  return count > 0 ? t("goods.menu.vault.andOthers", { items, count }) : items;
}

/** Claims what fits in the slots that the bridge has counted, and says what stays and why. */
export async function send(visit: Visit, terms: Terms<"send">): Promise<Screen> {
  const { t, run } = visit;
  const { claimed, left, onTheirWay, barred, obstacles } = await run(claimWhatFits, terms);
  const lines: string[] = [];
  if (claimed.length > 0) {
    lines.push(t("goods.menu.vault.sent", { items: await inWords(visit, claimed) }));
    if (left > 0) lines.push(`<gray>${t("goods.menu.vault.left", { count: left })}`);
  } else if (left > 0) lines.push(`<red>${t("goods.menu.vault.noRoom")}`);
  else if (onTheirWay > 0) lines.push(t("goods.menu.vault.claimsWait", { count: onTheirWay }));
  if (barred > 0) {
    const why = obstacles.map((one) => t(`goods.menu.obstacles.${one}`)).join(" ");
    lines.push(`<red>${t("goods.menu.vault.barred", { count: barred })} ${why}`);
  }
  return {
    title: t("goods.menu.vault.title"),
    lines: lines.length > 0 ? lines : [t(`goods.menu.vault.${terms.asset ? "gone" : "nothing"}`)],
    buttons: left + barred > 0 ? [toOwnGoods(visit)] : [],
  };
}

export async function received(visit: Visit, terms: Terms<"received">): Promise<Screen> {
  const items = await inWords(visit, terms.stacks, terms.others);
  return { title: "", lines: [visit.t("goods.menu.vault.received", { items })], buttons: [] };
}
