import { KindSelect } from "@/components/log/kind-select";
import { OperationList } from "@/components/log/operation-list";
import { TransferForm } from "@/components/market/transfer-form";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { DialogButton } from "@/components/ui/dialog";
import { FilterForm } from "@/components/ui/filter-form";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { readOwnLog } from "@/lib/admin/moderation/log";
import { historyQuery } from "@/lib/contracts/protocol/operations";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";

export default async function HistoryPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const query = lenientQuery(historyQuery, await searchParams);
  const [{ db, t, catalog }, vault] = await Promise.all([pageContext(), vaultFor(uuid)]);
  const { rows, next } = await readOwnLog(db, catalog, uuid, query);
  const { money, market } = catalog.settings;
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-2">
        <FilterForm className="text-sm">
          <KindSelect value={query.kind} unset="exchanges" />
        </FilterForm>
        {money.enabled && market.allow_transfers && (
          <DialogButton text={t("market.transfer")} title={t("market.transfer")}>
            <TransferForm funds={vault.get("money") ?? 0} />
          </DialogButton>
        )}
      </div>
      <OperationList rows={rows} />
      <CursorPager next={next} />
    </>
  );
}
