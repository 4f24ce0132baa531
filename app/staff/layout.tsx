import type { ReactNode } from "react";
import { pageContext } from "@/components/shell/page-context";
import { Tabs } from "@/components/shell/tabs";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { countUndecided } from "@/lib/core/deliveries/queries";
import { depositsHeldByModules } from "@/lib/core/module-api/held-deposits";

export const generateMetadata = titled("staff.title");

const PAGES = ["flags", "listings", "economy", "audit"] as const;

/** Each page checks the role again, since a page can be fetched without its layout. */
export default async function StaffLayout({ children }: { children: ReactNode }) {
  await staffOrNotFound("staff");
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
            ...PAGES.map((page) => [`/staff/${page}`, t(`staff.tabs.${page}`)] as const),
          ]}
        />
      </PageHeader>
      {children}
    </Messages>
  );
}
