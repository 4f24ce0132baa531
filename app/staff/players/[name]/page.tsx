import { DeliveryRows } from "@/components/deliveries/delivery-rows";
import { loadItemDetails } from "@/components/modules/item-details";
import { FollowPlayer } from "@/components/players/follow-player";
import { playerAt } from "@/components/players/player-at";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { AuditRows } from "@/components/staff/audit-rows";
import { ListingRows } from "@/components/staff/listing-rows";
import { StaffAuctions } from "@/components/staff/staff-auctions";
import { Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { belongingsForStaff } from "@/lib/admin/moderation/belongings";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { deliveriesOf } from "@/lib/core/deliveries/queries";
import { browseListings } from "@/lib/features/market/listing-queries";
import { Elsewhere } from "./elsewhere";
import { PlayerHeader } from "./header";
import { Notes } from "./notes";
import { Timeline } from "./timeline";
import { Vault } from "./vault";

const DELIVERIES_SHOWN = 5;

export default async function PlayerPage({
  params,
  searchParams,
}: {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}) {
  const account = await staffOrNotFound("staff");
  const { db, now, t, catalog } = await pageContext();
  const { player } = await playerAt((await params).name);
  const { uuid } = player;
  const [belongings, listings, audited, deliveries] = await Promise.all([
    belongingsForStaff(db, catalog, uuid),
    browseListings(db, catalog, now, { seller: uuid, includeStopped: true }),
    readAuditLog(db, { player: uuid }),
    deliveriesOf(db, uuid),
  ]);
  // A note already shows its author and its time.
  const deeds = audited.rows.filter(({ action }) => action !== "note_added");
  return (
    <FollowPlayer params={params}>
      <PlayerHeader {...{ player, belongings, searchParams }} accountId={account.id} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-6 lg:order-last">
          <Notes player={uuid} reader={accountActor(account)} />
          <Elsewhere belongings={belongings} />
        </div>
        <div className="grid grid-cols-1 gap-6">
          {!(await isMirror()) && <Vault vault={belongings.vault} searchParams={searchParams} />}
          {deeds.length > 0 && (
            <Section title={t("staff.tabs.audit")}>
              <AuditRows rows={deeds} />
            </Section>
          )}
          <StaffAuctions
            filter={{ seller: uuid }}
            loadDetails={loadItemDetails}
            searchParams={searchParams}
          />
          {listings.rows.length > 0 && (
            <Section title={t("staff.tabs.listings")}>
              <ListingRows rows={listings.rows} loadDetails={loadItemDetails} withSeller={false} />
            </Section>
          )}
          {deliveries.rows.length > 0 && (
            <Section title={t("deciding.latest")}>
              <DeliveryRows rows={deliveries.rows.slice(0, DELIVERIES_SHOWN)} />
            </Section>
          )}
          <Timeline player={uuid} searchParams={searchParams} />
        </div>
      </div>
    </FollowPlayer>
  );
}
