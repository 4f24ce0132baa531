import { pageContext } from "@/components/shell/page-context";
import { FilterNotice } from "@/components/ui/filter-notice";
import type { SearchParams } from "@/components/ui/search-params";
import type { LogQuery } from "@/lib/contracts/protocol/operations";

/** Says what is wrong with a date filter. `query` is what was understood of the URL's `given`. */
export async function DayNotices({
  given,
  query,
}: {
  given: Awaited<SearchParams>;
  query: LogQuery;
}) {
  const { t } = await pageContext();
  const { from, until } = query;
  return (
    <>
      {((given.from && !from) || (given.until && !until)) && (
        <FilterNotice>{t("staff.badDay")}</FilterNotice>
      )}
      {from && until && from > until && <FilterNotice>{t("staff.crossedDays")}</FilterNotice>}
    </>
  );
}
