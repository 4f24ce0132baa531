import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { itemPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { Terms } from "@/lib/features/market/offers";
import { maskedViewer } from "./masked-view";

interface Props {
  offer: Terms & { expiresAt: Date };
  /** For staff, from whom no card is masked. */
  item?: ItemView;
  perUnit?: boolean;
  note?: ReactNode;
  children?: ReactNode;
}

/** A listing or an order, in a `rows` list. */
export async function OfferRow({ offer, perUnit, note, children, ...props }: Props) {
  const [{ t, format, now, loadViews }, { view }] = await Promise.all([
    pageContext(),
    maskedViewer(),
  ]);
  await loadViews([offer.asset]);
  const item = props.item ?? view(offer.asset);
  return (
    <li>
      <Link href={itemPath(item.asset)} className="flex flex-1 basis-44">
        <StackChip item={item} amount={offer.amount} />
      </Link>
      <span className="text-right text-base sm:order-1 sm:w-40">
        <Amount currency={offer.currency} value={offer.price} />
        {perUnit && <span className="block text-xs text-muted">{t("market.each")}</span>}
      </span>
      <span className="grid flex-1 basis-44 justify-items-start">
        {note}
        <span className="text-xs text-muted">
          {t("market.ends", { when: format.relativeTime(offer.expiresAt, now) })}
        </span>
      </span>
      {children && <div className="grid min-w-24 sm:order-2">{children}</div>}
    </li>
  );
}
