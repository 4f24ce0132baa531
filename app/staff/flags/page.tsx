import { OperationList } from "@/components/log/operation-list";
import { staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { findSuspicions } from "@/lib/admin/moderation/suspicions";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { AuctionFlags } from "./auction-flags";

export default async function FlagsPage() {
  await staffOrNotFound("staff");
  const { db, now, t, catalog } = await pageContext();
  const flags = await findSuspicions(db, catalog, now);
  const { pairs, oddPrices } = flags;
  const nothing = <p className="panel p-4 text-sm text-muted">{t("staff.noFlags")}</p>;
  return (
    <>
      <Section title={t("staff.pairs")} lead={t("staff.pairsHint")}>
        {pairs.length === 0 ? (
          nothing
        ) : (
          <ul className="rows">
            {pairs.map(({ giver, taker, deals, oneWay }) => (
              <li key={giver.uuid + taker.uuid}>
                <span className="flex flex-1 basis-64 flex-wrap items-center gap-x-2">
                  <PlayerLink player={giver} href={staffPath(giver)} />
                  <span className="text-muted">{t("staff.favours")}</span>
                  <PlayerLink player={taker} href={staffPath(taker)} />
                </span>
                <span className="badge text-gold">{t("staff.oneWay", { oneWay, deals })}</span>
                <Link
                  href={`/staff/trades?player=${giver.handle}&with=${taker.handle}`}
                  className="button ml-auto"
                >
                  {t("staff.seeDeals")}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Section>
      <AuctionFlags flags={flags} nothing={nothing} />
      <Section title={t("staff.oddPrices")} lead={t("staff.oddPricesHint")}>
        {oddPrices.length === 0 ? nothing : <OperationList rows={oddPrices} forStaff />}
      </Section>
    </>
  );
}
