import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page";
import { MachineNotices } from "./machine-notices";
import { moduleLinks } from "./module-links";
import { Tabs } from "./tabs";

const PAGES = ["config", "servers", "plugin", "commands", "team", "modules"] as const;

interface Props {
  title: ReactNode;
  lead?: ReactNode;
  /** The tab to mark, if it is not the one that the address is under. */
  current?: string | undefined;
}

export function AdminHeader({ title, lead, current }: Props) {
  const t = useTranslations("shell");
  const own = PAGES.map((page) => [`/admin/${page}`, t(page)] as const);
  const added = moduleLinks(useTranslations(), "admin");
  return (
    <>
      <PageHeader title={title} lead={lead}>
        <div data-wide className="max-w-full">
          <Tabs tabs={[...own, ...added]} current={current} />
        </div>
      </PageHeader>
      <MachineNotices />
    </>
  );
}
