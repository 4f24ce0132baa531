"use client";

import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";

export default function NotFound() {
  const t = useTranslations("shell");
  return (
    <EmptyState isPage title={t("notFound")} lead={t("notFoundHint")}>
      <Link href="/" className="button">
        {t("home")}
      </Link>
    </EmptyState>
  );
}
