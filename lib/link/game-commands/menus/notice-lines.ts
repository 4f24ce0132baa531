import { currenciesOf } from "@/lib/content/catalog/catalog";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import type { GameNotice } from "@/lib/contracts/protocol/game-notices";
import { TOLD_IN_GAME } from "@/lib/core/inbox/notify";
import type { UntoldNotice } from "@/lib/core/inbox/untold";
import { groupBy } from "@/lib/platform/base/lists";
import { goTo, toHome } from "./screen";
import type { Voice } from "./voice";

type Line = Omit<GameNotice, "receipt">;

export function lineOf(voice: Voice, notice: UntoldNotice, siteUrl: string): Line {
  const { t, item, sum, catalog } = voice;
  const { kind, asset, amount, price, currency } = notice;
  const name = escapeMarkup(notice.otherName ?? "");
  if (kind === "trade_requested" || !asset) {
    const button = { label: t("menus.notices.answer"), url: `${siteUrl}/trades/${notice.trade}` };
    return { text: t("inbox.kinds.trade_requested", { name }), button };
  }
  const isShown = price && currency && currenciesOf(catalog).includes(currency);
  const paid = isShown ? sum(price, currency) : t("inbox.hiddenSum");
  const text = t(`menus.notices.${kind}`, { name, item: item(asset, amount ?? 1), sum: paid });
  if (kind === "sold") return { text, button: toHome(voice) };
  const see = t("menus.notices.see");
  return {
    text,
    button:
      kind === "filled"
        ? goTo(see, "vaultItem", { asset })
        : goTo(see, "listings", { filter: "all", asset }),
  };
}

/** One line that counts many notices by kind. */
export function summaryOf({ t }: Voice, notices: readonly UntoldNotice[], siteUrl: string): Line {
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
