import { Download } from "lucide-react";
import { kindOptions } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { UnknownItem } from "@/components/market/unknown-item";
import { pageContext } from "@/components/shell/page-context";
import { DayNotices } from "@/components/staff/day-notices";
import { CursorPager } from "@/components/ui/pager";
import { withQuery } from "@/components/ui/query";
import { QueryLink } from "@/components/ui/query-link";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { serialize } from "@/components/ui/serialized";
import { MAX_EXPORTED_ROWS } from "@/lib/admin/moderation/log-csv";
import { defaultScope, searchStaffLog } from "@/lib/admin/moderation/staff-log";
import { LOG_SCOPES, logQuery } from "@/lib/contracts/protocol/operations";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { LogFilters } from "./log-filters";
import { NamesMeant } from "./names-meant";

export default async function StaffLogPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, t, catalog } = await pageContext();
  const given = await searchParams;
  const query = lenientQuery(logQuery, given);
  const unset = defaultScope(query);
  const kind = query.kind ?? unset;
  const { rows, next } = await searchStaffLog(db, catalog, { ...query, kind }, given.after);
  // The default scope has the empty value, unless the address names it.
  const scopes = LOG_SCOPES.map(
    (scope) =>
      [scope === unset && scope !== query.kind ? "" : scope, t(`log.scopes.${scope}`)] as const,
  );
  const kinds = serialize([...scopes, ...(await kindOptions())]);
  return (
    <>
      <LogFilters query={query} kindLabel={t("log.kind")} kinds={kinds} />
      <DayNotices given={given} query={query} />
      <NamesMeant param="player" search={query.player} hasRows={rows.length > 0} />
      <NamesMeant param="with" search={query.with} hasRows={rows.length > 0} />
      <UnknownItem param="item" search={query.item} forStaff />
      <div className="-my-2 flex items-center gap-2 sm:gap-3">
        <nav aria-label={t("log.scope")} className="segmented mr-auto max-sm:*:px-2!">
          {LOG_SCOPES.map((scope) => (
            <QueryLink
              key={scope}
              set={{ kind: scope, after: null }}
              aria-current={scope === kind ? "true" : undefined}
            >
              {t(`log.scopes.${scope}`)}
            </QueryLink>
          ))}
        </nav>
        <span className="text-xs text-muted max-md:hidden">
          {t("staff.exportHint", { count: MAX_EXPORTED_ROWS })}
        </span>
        <a
          download
          href={`/staff/trades/export${withQuery("", { ...query, kind, after: null })}`}
          className="button max-sm:w-10 max-sm:p-0"
        >
          <Download size={16} /> <span className="max-sm:sr-only">{t("staff.export")}</span>
        </a>
      </div>
      <OperationList rows={rows} forStaff />
      <CursorPager next={next} />
    </>
  );
}
