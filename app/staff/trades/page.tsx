import { Download } from "lucide-react";
import { KindSelect } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { UnknownItem } from "@/components/market/unknown-item";
import { NameSuggestions } from "@/components/players/name-suggestions";
import { pageContext } from "@/components/shell/page-context";
import { Field } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { FilterNotice } from "@/components/ui/filter-notice";
import { MoreFilters } from "@/components/ui/more-filters";
import { CursorPager } from "@/components/ui/pager";
import { withQuery } from "@/components/ui/query";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { MAX_EXPORTED_ROWS } from "@/lib/admin/moderation/log-csv";
import { searchStaffLog } from "@/lib/admin/moderation/staff-log";
import { logQuery } from "@/lib/contracts/protocol/operations";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { NamesMeant } from "./names-meant";

export default async function StaffLogPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, t, catalog } = await pageContext();
  const given = await searchParams;
  const query = lenientQuery(logQuery, given);
  const { rows, next } = await searchStaffLog(db, catalog, query, given.after);
  const { from, until } = query;
  const field = (name: "player" | "with" | "item" | "from" | "until", type = "search") => (
    <Field
      name={name}
      type={type}
      label={t(`staff.${name}`)}
      defaultValue={query[name]}
      list={name === "player" || name === "with" ? "players" : undefined}
      maxLength={name === "item" ? 100 : 40}
      autoComplete="off"
    />
  );
  return (
    <>
      <FilterForm className="grid grid-cols-2 gap-2 text-sm sm:grid-cols-3 lg:grid-cols-6">
        {field("player")}
        <MoreFilters
          active={Object.keys(query).filter((name) => name !== "player" && name !== "after").length}
        >
          {field("with")}
          {field("item")}
          <KindSelect value={query.kind} unset="exchanges" />
          {field("from", "date")}
          {field("until", "date")}
        </MoreFilters>
      </FilterForm>
      {((given.from && !from) || (given.until && !until)) && (
        <FilterNotice>{t("staff.badDay")}</FilterNotice>
      )}
      {from && until && from > until && <FilterNotice>{t("staff.crossedDays")}</FilterNotice>}
      <NameSuggestions id="players" />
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
