import { pageContext } from "@/components/shell/page-context";
import { serialize } from "@/components/ui/serialized";
import type { StaffLogRow } from "@/lib/admin/moderation/staff-log";
import { LogRows } from "./log-rows";
import { logView } from "./log-view";

/** For staff, each row links to its detail and carries its flags. */
export async function OperationList({
  rows,
  forStaff = false,
}: {
  rows: readonly StaffLogRow[];
  forStaff?: boolean;
}) {
  if (rows.length > 0)
    return <LogRows log={serialize(await logView(rows, forStaff))} forStaff={forStaff} />;
  const { t } = await pageContext();
  return (
    <ul className="rows">
      <li className="justify-center py-10! text-muted">{t("log.empty")}</li>
    </ul>
  );
}
