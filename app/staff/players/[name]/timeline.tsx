import { KindSelect } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { pageContext } from "@/components/shell/page-context";
import { DayNotices } from "@/components/staff/day-notices";
import { Field } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { searchLog } from "@/lib/admin/moderation/log";
import { timelineQuery } from "@/lib/contracts/protocol/operations";

export async function Timeline({
  player,
  searchParams,
}: {
  player: string;
  searchParams: SearchParams;
}) {
  const [{ db, t, catalog }, given] = await Promise.all([pageContext(), searchParams]);
  const query = lenientQuery(timelineQuery, given);
  const { rows, next } = await searchLog(db, catalog, { kind: "all", ...query, player });
  return (
    <Section title={t("staff.timeline")}>
      <FilterForm className="grid grid-cols-2 gap-2 text-sm max-sm:*:first:col-span-2 sm:grid-cols-3">
        <KindSelect value={query.kind} unset="all" />
        {(["from", "until"] as const).map((name) => (
          <Field
            key={name}
            name={name}
            type="date"
            label={t(`staff.${name}`)}
            defaultValue={query[name]}
          />
        ))}
      </FilterForm>
      <DayNotices given={given} query={query} />
      <OperationList rows={rows} forStaff />
      <CursorPager next={next} />
    </Section>
  );
}
