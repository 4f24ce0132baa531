import { Download } from "lucide-react";
import { kindOptions } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { UnknownItem } from "@/components/market/unknown-item";
import { pageContext } from "@/components/shell/page-context";
import { FilterNotice } from "@/components/ui/filter-notice";
import { CursorPager } from "@/components/ui/pager";
import { withQuery } from "@/components/ui/query";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { serialize } from "@/components/ui/serialized";
import { MAX_EXPORTED_ROWS } from "@/lib/admin/moderation/log-csv";
import { searchStaffLog } from "@/lib/admin/moderation/staff-log";
import { logQuery } from "@/lib/contracts/protocol/operations";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { LogFilters } from "./log-filters";
import { NamesMeant } from "./names-meant";

export default async function StaffLogPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, t, catalog } = await pageContext();
  const given = await searchParams;
  const query = lenientQuery(logQuery, given);
  const { rows, next } = await searchStaffLog(db, catalog, query, given.after);
  const kinds = await kindOptions("exchanges");
  const { from, until } = query;
  return (
    <>
      <LogFilters query={query} kindLabel={t("log.kind")} kinds={serialize(kinds)} />
      {((given.from && !from) || (given.until && !until)) && (
        <FilterNotice>{t("staff.badDay")}</FilterNotice>
      )}
      {from && until && from > until && <FilterNotice>{t("staff.crossedDays")}</FilterNotice>}
      <NamesMeant param="player" search={query.player} hasRows={rows.length > 0} />
      <NamesMeant param="with" search={query.with} hasRows={rows.length > 0} />
      <UnknownItem param="item" search={query.item} forStaff />
      <div className="-my-3 flex items-center justify-end gap-3">
        <span className="text-xs text-muted">
          {t("staff.exportHint", { count: MAX_EXPORTED_ROWS })}
        </span>
        <a
          download
          href={`/staff/trades/export${withQuery("", { ...query, after: null })}`}
          className="button"
        >
          <Download size={16} /> {t("staff.export")}
        </a>
      </div>
      <OperationList rows={rows} forStaff />
      <CursorPager next={next} />
    </>
  );
}
