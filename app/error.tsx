"use client";

import { useTranslations } from "next-intl";
import { useOutageRetry } from "@/components/shell/use-outage-retry";
import { EmptyState } from "@/components/ui/page";

export default function ErrorPage({ retry }: { retry: () => void }) {
  const t = useTranslations("common");
  useOutageRetry();
  return (
    <EmptyState isPage title={t("errorTitle")} lead={t("errorHint")}>
      <button className="button button-primary" onClick={() => retry()}>
        {t("retry")}
      </button>
    </EmptyState>
  );
}
