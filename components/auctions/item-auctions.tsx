import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import type { Asset } from "@/lib/platform/base/asset";
import { AuctionRows } from "./auction-rows";
import { auctionViewer } from "./describe-auctions";

const SHOWN = 5;

/** An item's auctions that end soonest. With none, it shows nothing. */
export async function ItemAuctions({ asset }: { asset: Asset }) {
  const { db, now, t, catalog } = await pageContext();
  const { rows, next } = await browseAuctions(db, catalog, now, { asset, limit: SHOWN });
  if (rows.length === 0) return null;
  const describe = await auctionViewer(rows);
  return (
    <Section title={t("market.tabs.auctions")} className="lg:col-span-full lg:row-start-3">
      <Messages only={["auctions"]}>
        <AuctionRows auctions={rows.map(describe)} />
      </Messages>
      {next && (
        <Link href={`/market/auctions${withQuery("", { asset })}`} className="link">
          {t("auctionPages.allOfItem")}
        </Link>
      )}
    </Section>
  );
}
