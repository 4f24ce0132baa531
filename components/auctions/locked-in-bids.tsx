import { Gavel } from "lucide-react";
import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { lockedInBids } from "@/lib/features/market/auctions/bidder-queries";
import { sum } from "@/lib/platform/base/lists";

/** Tells a player where the funds are that their bids took out of their vault. */
export async function LockedInBids({ player, withLink }: { player: string; withLink?: boolean }) {
  const { db, t, catalog } = await pageContext();
  const locked = (await lockedInBids(db, player)).filter(({ currency }) =>
    currenciesOf(catalog).includes(currency),
  );
  if (locked.length === 0) return null;
  return (
    <p className="panel flex items-center gap-3 px-4 py-2.5 text-sm">
      <Gavel size={18} className="shrink-0 text-accent" />
      <span className="flex flex-1 flex-wrap items-center gap-x-2">
        {t("auctionPages.locked", { count: sum(locked.map(({ auctions }) => auctions)) })}
        {locked.map(({ currency, amount }) => (
          <Amount key={currency} currency={currency} value={amount} />
        ))}
      </span>
      {withLink && (
        <Link href="/market/mine" className="link py-1 font-bold">
          {t("auctionPages.myBids")}
        </Link>
      )}
    </p>
  );
}
