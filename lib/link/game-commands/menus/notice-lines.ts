import { currenciesOf } from "@/lib/content/catalog/catalog";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import type { GameNotice } from "@/lib/contracts/protocol/game-notices";
import type { Voice } from "@/lib/core/game-menu/voice";
import { TOLD_IN_GAME } from "@/lib/core/inbox/notify";
import type { CoreNotice } from "@/lib/core/inbox/untold";
import type { Asset } from "@/lib/platform/base/asset";
import { groupBy } from "@/lib/platform/base/lists";
import { goTo, toHome } from "./screen";

type Line = Omit<GameNotice, "receipt">;

function buttonOf(voice: Voice, { kind, auction }: CoreNotice, asset: Asset) {
  const see = voice.t("menus.notices.see");
  if (kind === "sold" || kind === "auction_sold") return toHome(voice);
  if (kind === "filled" || kind === "auction_won") return goTo(see, "vaultItem", { asset });
  if (!auction) return goTo(see, "listings", { filter: "all", asset });
  const label = kind === "outbid" ? voice.t("menus.notices.bidAgain") : see;
  return goTo(label, "auction", { id: auction });
}

export function lineOf(voice: Voice, notice: CoreNotice, siteUrl: string): Line {
  const { t, item, sum, catalog } = voice;
  const { kind, asset, amount, price, currency } = notice;
  const name = escapeMarkup(notice.otherName ?? "");
  const isShown = price && currency && currenciesOf(catalog).includes(currency);
  const paid = isShown ? sum(price, currency) : t("inbox.hiddenSum");
  if (kind === "paid") {
    const button = { label: t("menus.notices.see"), url: `${siteUrl}/market/history` };
    return { text: t("menus.notices.paid", { name, sum: paid }), button };
  }
  if (kind === "giveaway") {
    const button = { label: t("menus.notices.see"), url: `${siteUrl}/inbox` };
    return { text: t("inbox.kinds.giveaway"), button };
  }
  if (kind === "trade_requested" || !asset) {
    const button = { label: t("menus.notices.answer"), url: `${siteUrl}/trades/${notice.trade}` };
    return { text: t("inbox.kinds.trade_requested", { name }), button };
  }
  const text = t(`menus.notices.${kind}`, { name, item: item(asset, amount ?? 1), sum: paid });
  return { text, button: buttonOf(voice, notice, asset) };
}

/** One line that counts many notices by kind. */
export function summaryOf({ t }: Voice, notices: readonly CoreNotice[], siteUrl: string): Line {
  const byKind = groupBy(notices, ({ kind }) => kind);
  const counts = TOLD_IN_GAME.flatMap((kind) => {
    const count = byKind.get(kind)?.length;
    return count ? [t(`menus.notices.counts.${kind}`, { count })] : [];
  });
  return {
    text: t("menus.notices.summary", { counts: counts.join(", ") }),
    button: { label: t("menus.notices.see"), url: `${siteUrl}/inbox` },
  };
}
