import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page";
import { AdminTabs } from "./admin-tabs";
import { MachineNotices } from "./machine-notices";
import { moduleLinks } from "./module-links";

const PAGES = [
  "config",
  "servers",
  "announcements",
  "discord",
  "plugin",
  "commands",
  "team",
  "modules",
] as const;

interface Props {
  title: ReactNode;
  lead?: ReactNode;
  /** The tab to mark, if it is not the one that the address is under. */
  current?: string | undefined;
}

/** The tabs have a row of their own, above the title, so that they stay in place from page to page. */
export function AdminHeader({ title, lead, current }: Props) {
  const t = useTranslations("shell");
  const own = PAGES.map((page) => [`/admin/${page}`, t(page)] as const);
  const added = moduleLinks(useTranslations(), "admin");
  return (
    <>
      <AdminTabs tabs={[["/admin", t("dashboard")], ...own, ...added]} current={current} />
      <PageHeader title={title} lead={lead} />
      <MachineNotices />
    </>
  );
}
