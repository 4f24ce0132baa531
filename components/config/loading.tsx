import { useTranslations } from "next-intl";

export function Loading() {
  const t = useTranslations("common");
  return <p className="animate-pulse py-10 text-center text-muted">{t("loading")}</p>;
}
