import { useTranslations } from "next-intl";
import { Tabs } from "@/components/shell/tabs";

export function OutreachTabs() {
  const t = useTranslations();
  return (
    <Tabs
      label={t("announcements.title")}
      tabs={[
        ["/admin/announcements", t("announcements.tab")],
        ["/admin/announcements/gifts", t("giveaways.title")],
      ]}
    />
  );
}
