import { Wallet } from "@/components/cards/wallet";
import { DeliveryRows } from "@/components/deliveries/delivery-rows";
import { KindSelect } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { Avatar } from "@/components/players/avatar";
import { FollowPlayer } from "@/components/players/follow-player";
import { binderPath } from "@/components/players/paths";
import { playerAt } from "@/components/players/player-at";
import { TitleTag } from "@/components/players/title-tag";
import { pageContext } from "@/components/shell/page-context";
import { freeze } from "@/components/staff/actions";
import { AuditRows } from "@/components/staff/audit-rows";
import { ListingRows } from "@/components/staff/listing-rows";
import { GrantForm, ReasonForm } from "@/components/staff/reason-form";
import { StaffAuctions } from "@/components/staff/staff-auctions";
import { DialogButton } from "@/components/ui/dialog";
import { FilterForm } from "@/components/ui/filter-form";
import { Link } from "@/components/ui/link";
import { narrowOptions, type Option } from "@/components/ui/narrow-options";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { textOf } from "@/components/ui/styled-text";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { searchLog } from "@/lib/admin/moderation/log";
import { catalogAssets } from "@/lib/content/catalog/catalog";
import { historyQuery } from "@/lib/contracts/protocol/operations";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { deliveriesOf } from "@/lib/core/deliveries/queries";
import { shownFunds } from "@/lib/core/escrow/shown-funds";
import { shownName } from "@/lib/core/players/names";
import { browseListings } from "@/lib/features/market/listing-queries";

const DELIVERIES_SHOWN = 5;

async function GrantButton({
  player,
  searchParams,
}: {
  player: string;
  searchParams: SearchParams;
}) {
  const { t, catalog, view } = await pageContext();
  const items = catalogAssets(catalog)
    .filter((asset) => asset !== "money" || catalog.settings.money.enabled)
    .map(view)
    .map(({ asset, name, holo }): Option => [
      asset,
      `${textOf(name)}${holo ? ` (${t("common.holo")})` : ""}`,
    ]);
  return (
    <DialogButton text={t("staff.grant")} title={t("staff.grant")}>
      <GrantForm player={player} {...narrowOptions(items, await searchParams)} />
    </DialogButton>
  );
}

export default async function TimelinePage({
  params,
  searchParams,
}: {
  params: Promise<{ name: string }>;
  searchParams: SearchParams;
}) {
  const { role } = await staffOrNotFound("staff");
  const { db, now, t, catalog } = await pageContext();
  const { player } = await playerAt((await params).name);
  const { uuid, frozen } = player;
  const query = lenientQuery(historyQuery, await searchParams);
  const [funds, log, listings, deeds, deliveries] = await Promise.all([
    shownFunds(db, uuid),
    searchLog(db, catalog, { kind: "all", ...query, player: uuid }),
    browseListings(db, catalog, now, { seller: uuid, includeStopped: true }),
    readAuditLog(db, { player: uuid }),
    deliveriesOf(db, uuid),
  ]);
  const toggle = t(frozen ? "staff.unfreeze" : "staff.freeze");
  return (
    <FollowPlayer params={params}>
      <div className="panel flex flex-wrap items-center gap-3 p-4">
        <Avatar uuid={uuid} size={48} />
        <div className="min-w-48 flex-1">
          <h2 className="text-2xl">
            {shownName(player)}{" "}
            {frozen && (
              <span className="badge align-middle font-sans text-bad">{t("staff.frozen")}</span>
            )}
          </h2>
          <TitleTag id={player.title} />
          <p className="text-xs text-muted">{uuid}</p>
        </div>
        <Wallet catalog={catalog} vault={funds} />
        <Link href={binderPath(player)} className="button">
          {t("staff.binder")}
        </Link>
        {role === "admin" && <GrantButton player={uuid} searchParams={searchParams} />}
        {/* The key closes an open "Freeze" dialog that would otherwise become "Unfreeze". */}
        <DialogButton key={toggle} text={toggle} title={toggle} className="button-danger">
          <ReasonForm action={freeze} input={{ player: uuid, frozen: !frozen }} submit={toggle}>
            {!frozen && <p className="text-sm text-muted">{t("staff.freezeHint")}</p>}
          </ReasonForm>
        </DialogButton>
      </div>
      {deeds.rows.length > 0 && (
        <Section title={t("staff.tabs.audit")}>
          <AuditRows rows={deeds.rows} />
        </Section>
      )}
      <StaffAuctions filter={{ seller: uuid }} searchParams={searchParams} />
      {listings.rows.length > 0 && (
        <Section title={t("staff.tabs.listings")}>
          <ListingRows rows={listings.rows} />
        </Section>
      )}
      {deliveries.rows.length > 0 && (
        <Section title={t("deciding.latest")}>
          <DeliveryRows rows={deliveries.rows.slice(0, DELIVERIES_SHOWN)} />
        </Section>
      )}
      <Section title={t("staff.timeline")}>
        <FilterForm className="justify-self-start text-sm">
          <KindSelect value={query.kind} unset="all" />
        </FilterForm>
        <OperationList rows={log.rows} forStaff />
        <CursorPager next={log.next} />
      </Section>
    </FollowPlayer>
  );
}
