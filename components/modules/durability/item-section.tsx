import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { filterRows, itemRows, NO_FILTERS, type Filters } from "@/lib/modules/durability/item-rows";
import { Loading } from "@/module-kit/editor";
import { nearestNames } from "@/module-kit/shared";
import { DidYouMean, EmptyState, Failure, IconButton } from "@/module-kit/ui";
import { AddItem } from "./add-item";
import { ItemFilters } from "./item-filters";
import { ItemLine } from "./item-line";
import { SetAll } from "./set-all";
import { SettingTable } from "./setting-rows";
import type { DurabilityFile } from "./use-file";
import type { Servers } from "./use-servers";

const PAGE_SIZE = 40;

export function ItemSection({ file, known }: { file: DurabilityFile; known: Servers }) {
  const [t, common] = [useTranslations("durability.items"), useTranslations("common")];
  // Filter on the values as they were when the filters were chosen. Otherwise a row could stop
  // matching, and disappear, while the admin edits it.
  const [{ filters, values }, setChoice] = useState({ filters: NO_FILTERS, values: file.values });
  const [asked, setPage] = useState(1);
  // Join the ids so that `useMemo` compares them by content. Otherwise every edit of a value would
  // rebuild thousands of rows.
  const inFile = file.reading.ids.join("\n");
  const rows = useMemo(
    () => itemRows(known.items ?? [], inFile.split("\n")),
    [known.items, inFile],
  );
  const matching = useMemo(() => filterRows(rows, filters, values), [rows, filters, values]);
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  const page = Math.min(asked, pages);

  function choose(chosen: Filters) {
    setChoice({ filters: chosen, values: file.values });
    setPage(1);
  }

  if (!known.items && !known.failure) return <Loading />;
  const adding = <AddItem file={file} onAdded={(search) => choose({ ...NO_FILTERS, search })} />;
  return (
    <div className="grid grid-cols-1 gap-3">
      {known.failure && <Failure code={known.failure} />}
      {rows.length === 0 ? (
        <EmptyState title={t("none")} lead={t("noneHint")}>
          {adding}
        </EmptyState>
      ) : (
        <>
          <ItemFilters
            rows={rows}
            servers={known.servers ?? []}
            filters={filters}
            onChange={choose}
          />
          <div className="flex flex-wrap items-center gap-2">
            <p role="status" className="mr-auto text-sm font-bold">
              {t("count", { shown: matching.length, total: rows.length })}
            </p>
            {matching.length > 1 && <SetAll file={file} ids={matching.map(({ id }) => id)} />}
            {adding}
          </div>
          {matching.length === 0 ? (
            <EmptyState title={t("noMatch")}>
              <DidYouMean
                names={nearestNames(
                  filters.search,
                  rows.map(({ id, name }) => name || id.slice(id.indexOf(":") + 1)),
                )}
                onPick={(search) => choose({ ...NO_FILTERS, search })}
              />
              <button type="button" className="button" onClick={() => choose(NO_FILTERS)}>
                {t("showAll")}
              </button>
            </EmptyState>
          ) : (
            <SettingTable label={t("one")}>
              {matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
                <ItemLine key={row.id} file={file} row={row} servers={known.servers ?? []} />
              ))}
            </SettingTable>
          )}
          {pages > 1 && (
            <nav aria-label={common("pages")} className="flex items-center justify-center gap-4">
              <IconButton
                label={common("previous")}
                icon={ChevronLeft}
                disabled={page === 1}
                onClick={() => setPage(page - 1)}
              />
              <p aria-live="polite" className="text-sm font-bold tabular-nums">
                {common("pageOf", { page, pages })}
              </p>
              <IconButton
                label={common("next")}
                icon={ChevronRight}
                disabled={page === pages}
                onClick={() => setPage(page + 1)}
              />
            </nav>
          )}
          <p className="text-xs text-muted">{t("guessHint")}</p>
        </>
      )}
    </div>
  );
}
