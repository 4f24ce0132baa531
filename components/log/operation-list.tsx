import { pageContext } from "@/components/shell/page-context";
import { serialize } from "@/components/ui/serialized";
import type { StaffLogRow } from "@/lib/admin/moderation/staff-log";
import { LogRows } from "./log-rows";
import { logView } from "./log-view";

/** For staff, each row links to its detail and carries its flags. */
export async function OperationList({
  rows,
  forStaff = false,
  isTitled = true,
}: {
  rows: readonly StaffLogRow[];
  forStaff?: boolean;
  /** False on an operation's own page, whose heading already names it. */
  isTitled?: boolean;
}) {
  if (rows.length > 0) {
    const log = await logView(rows, forStaff);
    if (!isTitled) log.rows = log.rows.map((row) => ({ ...row, title: "" }));
    return <LogRows log={serialize(log)} forStaff={forStaff} />;
  }
  const { t } = await pageContext();
  return (
    <ul className="rows">
      <li className="justify-center py-10! text-muted">{t("log.empty")}</li>
    </ul>
  );
}
