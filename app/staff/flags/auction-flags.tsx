import type { ReactNode } from "react";
import { LoggedStack } from "@/components/log/flow";
import { staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import type { findSuspicions } from "@/lib/admin/moderation/suspicions";

interface Props {
  flags: Awaited<ReturnType<typeof findSuspicions>>;
  /** What a section with no flag shows. */
  nothing: ReactNode;
}

const SUBJECT = "flex flex-1 basis-64 flex-wrap items-center gap-x-2";

export async function AuctionFlags({ flags: { pushedAuctions, dearAuctions }, nothing }: Props) {
  const { t } = await pageContext();
  const list = (rows: ReactNode[]) =>
    rows.length > 0 ? <ul className="rows">{rows}</ul> : nothing;
  const pushed = pushedAuctions.map(({ bidder, seller, lost, won }) => (
    <li key={bidder.uuid + seller.uuid}>
      <span className={SUBJECT}>
        <PlayerLink player={bidder} href={staffPath(bidder)} />
        <span className="text-muted">{t("staff.bidsUp")}</span>
        <PlayerLink player={seller} href={staffPath(seller)} />
      </span>
      <span className="badge text-gold">{t("staff.lostAndWon", { lost, won })}</span>
      <Link href={`/staff/trades?player=${bidder.handle}&kind=bid`} className="button ml-auto">
        {t("staff.seeBids")}
      </Link>
    </li>
  ));
  const dear = dearAuctions.map(({ id, seller, asset, amount, currency, price, ratio }) => (
    <li key={id}>
      <span className={SUBJECT}>
        <PlayerLink player={seller} href={staffPath(seller)} />
        <LoggedStack asset={asset} amount={amount} />
        <LoggedStack asset={currency} amount={price} />
      </span>
      <span className="badge text-gold">{t("log.oddPrice", { ratio })}</span>
      <Link href={`/market/auctions/${id}`} className="button ml-auto">
        {t("log.auction", { id: String(id) })}
      </Link>
    </li>
  ));
  return (
    <>
      <Section title={t("staff.pushed")} lead={t("staff.pushedHint")}>
        {list(pushed)}
      </Section>
      <Section title={t("staff.dearAuctions")} lead={t("staff.dearAuctionsHint")}>
        {list(dear)}
      </Section>
    </>
  );
}
