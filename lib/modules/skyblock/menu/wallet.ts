import { formatSum, onSite, type Listener, type Visit } from "@/module-kit/site";
import { countWithheld } from "../rewards/starting-coins";
import { walletOf } from "../rewards/wallets";
import { readHistory, type HistoryLine } from "../wallet/history";
import type { Purse } from "../wallet/names";
import { backTo, goTo, said, skyOf, withOnline, type ScreenOf } from "./screens";
import { playerWord } from "./words";

export const coinsWord = ({ t, locale }: Listener, cents: number): string =>
  `<gold>${t("skyblock.wallet.coinsOf", { sum: formatSum(cents, "money", locale), coins: cents / 100 })}</gold>`;

const creditsWord = ({ t }: Listener, count: number): string =>
  `<aqua>${t("skyblock.rewards.credits", { count })}</aqua>`;

/** Why this player can see no coins, their own or others', if they cannot. */
export function whyNoWallet({ t, catalog, isMirror }: Visit): string | undefined {
  if (isMirror) return t("failure.mirror_mode");
  return catalog.settings.money.enabled ? undefined : t("failure.money_disabled");
}

/** Why this player cannot pay anyone, if they cannot. Only this checks `mayDeal`. */
export function whyNoPayment(visit: Visit): string | undefined {
  const { t, catalog, mayDeal, isFrozen } = visit;
  const noWallet = whyNoWallet(visit);
  if (noWallet) return noWallet;
  if (!catalog.settings.market.allow_transfers) return t("failure.transfers_disabled");
  if (!mayDeal) return t("menus.unverified");
  return isFrozen ? t("failure.account_frozen") : undefined;
}

export const wallet: ScreenOf<"wallet"> = async (visit) => {
  const { t, context, player, mayDeal } = visit;
  const { coins, credits } = await walletOf(context.db, player);
  const hasCoins = !whyNoWallet(visit);
  const isWithheld = await countWithheld(context.db, (await skyOf(visit)).settings, player);
  const noPayment = whyNoPayment(visit);
  const funds = [...(hasCoins ? [coinsWord(visit, coins)] : []), creditsWord(visit, credits)];
  const purse = hasCoins ? "coins" : "credits";
  return {
    title: t("skyblock.pages.tabs.wallet"),
    lines: [
      t("menus.funds", { funds: funds.join(" · ") }),
      ...(hasCoins && isWithheld ? [`<yellow>${t("skyblock.wallet.withheld")}`] : []),
      ...(noPayment ? [`<gray>${noPayment}`] : []),
    ],
    buttons: [
      ...(noPayment ? [] : [goTo(t("skyblock.wallet.pay.title"), "payTyped", {})]),
      ...(hasCoins ? [withOnline(goTo(t("skyblock.wallet.balances"), "payees", {}))] : []),
      ...(mayDeal ? [goTo(t("skyblock.wallet.history.title"), "history", { purse })] : []),
      goTo(t("skyblock.box.title"), "box", {}),
      onSite(visit, "/skyblock/wallet"),
      backTo(visit, "main", {}),
    ],
  };
};

function historyRow(visit: Visit, purse: Purse, line: HistoryLine): string {
  const { t, locale, catalog } = visit;
  const { kind, at, change, spentAside, other, isReversed } = line;
  const figure = (amount: number) =>
    formatSum(amount, purse === "coins" ? "money" : "dust", locale);
  const signed =
    change < 0 ? `<red>-${figure(-change)}</red>` : `<green>+${figure(change)}</green>`;
  const timeZone = catalog.settings.timezone;
  const day = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", timeZone });
  return [
    change === 0 && spentAside > 0
      ? `<gray>${t("skyblock.wallet.history.aside", { sum: figure(spentAside) })}</gray>`
      : signed,
    t(`log.kinds.${kind}`) + (isReversed ? ` (${t("log.reversed")})` : ""),
    ...(other ? [playerWord(other)] : []),
    `<gray>${day.format(at)}`,
  ].join(" · ");
}

export const history: ScreenOf<"history"> = async (visit, { purse: wanted, after }) => {
  const { t, context, catalog, player, mayDeal } = visit;
  if (!mayDeal) return said(`<red>${t("menus.unverified")}`);
  const hasCoins = !whyNoWallet(visit);
  const purse = hasCoins ? wanted : "credits";
  const other = purse === "coins" ? "credits" : "coins";
  const { lines, next } = await readHistory(context.db, catalog, player, { purse, after });
  const older = `<aqua>${t("skyblock.menu.nextPage")}`;
  return {
    title: `${t("skyblock.wallet.history.title")} · ${t(`skyblock.wallet.${purse}`)}`,
    lines: lines.length > 0 ? [] : [t(`skyblock.wallet.history.none.${purse}`)],
    rows: [
      ...lines.map((line) => ({ label: historyRow(visit, purse, line) })),
      ...(next ? [goTo(older, "history", { purse, after: Number(next) })] : []),
    ],
    buttons: [
      ...(hasCoins ? [goTo(t(`skyblock.wallet.${other}`), "history", { purse: other })] : []),
      backTo(visit, "wallet", {}),
    ],
  };
};
