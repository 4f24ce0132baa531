import { useFormatter, useTranslations } from "next-intl";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { isPastEvent } from "@/lib/content/catalog/event-states";
import { saleDate } from "@/lib/content/catalog/sale-window";

const DAY_AND_MONTH = { day: "numeric", month: "short", timeZone: "UTC" } as const;

/** It shows a day and not the time left, because a binder's page is cached. */
export function EventBadge({ catalog, group }: { catalog: Catalog; group: Group }) {
  const t = useTranslations();
  const format = useFormatter();
  if (!group.active) return <span className="badge text-muted">{t("common.event")}</span>;
  if (isPastEvent(catalog, group))
    return <span className="badge text-muted">{t("events.over")}</span>;
  const day = format.dateTime(saleDate(group.active.until), DAY_AND_MONTH);
  return <span className="badge text-accent">{t("events.until", { day })}</span>;
}
