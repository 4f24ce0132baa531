import { useTranslations } from "next-intl";

export function NewBadge() {
  const t = useTranslations("opening");
  return <span className="badge new-badge">{t("new")}</span>;
}
