import { AuditRows } from "@/components/staff/audit-rows";
import { CursorPager } from "@/components/ui/pager";
import { positiveParam, type SearchParams } from "@/components/ui/search-params";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { currentSite } from "@/lib/platform/site/site";

export default async function AuditPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const after = positiveParam.parse((await searchParams).after);
  const { rows, next } = await readAuditLog(currentSite().db, { after });
  return (
    <>
      <AuditRows rows={rows} />
      <CursorPager next={next} />
    </>
  );
}
