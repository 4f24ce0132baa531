import { Attention } from "@/components/dashboard/attention";
import { Figures } from "@/components/dashboard/figures";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import type { SearchParams } from "@/components/ui/search-params";
import { PERIODS } from "@/lib/admin/dashboard/days";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("dashboard.title");

const USUAL_PERIOD = 30;
const RECHECK_MS = 30_000;

export default async function DashboardPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const [{ t }, { days }] = await Promise.all([pageContext(), searchParams]);
  return (
    <>
      <AdminHeader title={t("dashboard.title")} />
      <Attention />
      <Figures period={PERIODS.find((period) => String(period) === days) ?? USUAL_PERIOD} />
      <KeepFresh everyMs={RECHECK_MS} />
    </>
  );
}
