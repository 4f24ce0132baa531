import type { ReactNode } from "react";
import { moduleLinks } from "@/components/shell/module-links";
import { pageContext } from "@/components/shell/page-context";
import { Tabs } from "@/components/shell/tabs";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { countUndecided } from "@/lib/core/deliveries/queries";
import { depositsHeldByModules } from "@/lib/core/module-api/held-deposits";

const PAGES = ["flags", "listings", "economy", "audit"] as const;

/** The heading and the tabs of the staff's pages. It does not check who is looking. */
export async function StaffFrame({ children }: { children: ReactNode }) {
  const { db, now, t } = await pageContext();
  const { deliveries, deposits } = await countUndecided(db, now);
  const moduleTabs = (await depositsHeldByModules(db)).map(
    ({ id, href, count }) =>
      [href, t("deciding.moduleTab", { name: t(`${id}.module.name`), count })] as const,
  );
  return (
    <Messages only={["staff"]}>
      <PageHeader title={t("staff.title")}>
        <Tabs
          tabs={[
            ["/staff/trades", t("staff.tabs.log")],
            ["/staff/deliveries", t("deciding.tab", { count: deliveries + deposits })],
            ...moduleTabs,
            ...moduleLinks(t, "staff"),
            ...PAGES.map((page) => [`/staff/${page}`, t(`staff.tabs.${page}`)] as const),
          ]}
        />
      </PageHeader>
      {children}
    </Messages>
  );
}
