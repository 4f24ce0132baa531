import { StackChip } from "@/components/cards/stack-chip";
import { Flow, LoggedStack } from "@/components/log/flow";
import { prizeWords } from "@/components/log/prize-words";
import { maskedViewer } from "@/components/market/masked-view";
import { TitleTag } from "@/components/players/title-tag";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { TradeState } from "@/lib/contracts/protocol/trades";
import type { InboxRow } from "@/lib/core/inbox/inbox";
import { shownName } from "@/lib/core/players/names";
import { destinationOf, sentenceOf } from "./wording";

export async function Notice({
  notice,
  tradeState,
}: {
  notice: InboxRow;
  tradeState: TradeState | undefined;
}) {
  const { t, catalog, when, loadViews } = await pageContext();
  // A player can order a card that they have not found, and the end of that order must not name it.
  const { view } = await (notice.kind.startsWith("order_") ? maskedViewer() : pageContext());
  const { kind, at, read, asset, amount, currency, price, other, operation } = notice;
  const isMoneyOn = catalog.settings.money.enabled;
  const sentence = sentenceOf(notice, { tradeState, isMoneyOn });
  // While money is turned off, a completed sale still shows that a sum was paid. Other notices,
  // which only quote a price, leave it out.
  const isSale = kind === "sold" || kind === "auction_sold";
  const isPurchase = kind === "filled" || kind === "auction_won";
  const hasPrice = currency === "dust" || isMoneyOn || isSale || isPurchase;
  const undoneAt = operation?.reverses?.at;
  const [prize] = await Promise.all([prizeWords(notice.prize), loadViews([asset])]);
  return (
    <Link
      href={prize?.page ?? destinationOf(notice)}
      className={`panel flex flex-wrap items-center gap-x-6 gap-y-2 border-l-4 px-4 py-2.5 text-sm hover:bg-leather ${read ? "" : "border-l-accent"}`}
    >
      <span className="grid flex-1 basis-64">
        <span className={`text-base ${read ? "" : "font-bold"}`}>
          {!read && <span className="sr-only">{t("inbox.unread")} </span>}
          {prize?.sentence ??
            t(`inbox.${sentence}`, {
              name: other ? shownName(other) : "",
              date: when(undoneAt ?? at),
              amount: amount ?? 0,
            })}{" "}
          {other && <TitleTag id={other.title} />}
        </span>
        {operation && !asset && (
          <span className="grid py-0.5">
            <Flow label={t(undoneAt ? "inbox.returned" : "inbox.got")} stacks={operation.got} />
            <Flow label={t(undoneAt ? "inbox.takenBack" : "inbox.gave")} stacks={operation.gave} />
          </span>
        )}
        <time dateTime={at.toISOString()} className="text-xs text-muted">
          {when(at)}
        </time>
      </span>
      {asset && (
        <span className="flex sm:w-52">
          <StackChip item={view(asset)} amount={amount ?? 1} />
        </span>
      )}
      <span className="ml-auto text-right empty:max-sm:hidden sm:w-28">
        {hasPrice && currency && price !== null && <LoggedStack asset={currency} amount={price} />}
        {isSale && <span className="block text-xs text-muted">{t("inbox.afterTax")}</span>}
      </span>
    </Link>
  );
}
