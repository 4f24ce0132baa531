import { useFormatter, useTranslations } from "next-intl";
import { isYearly, saleDate, type SaleWindow } from "@/lib/content/catalog/sale-window";

export function SaleDates({ sale }: { sale: SaleWindow }) {
  const t = useTranslations("sources");
  const format = useFormatter();
  const day = (text: string) =>
    format.dateTime(saleDate(text), {
      day: "numeric",
      month: "short",
      year: isYearly(text) ? undefined : "numeric",
      timeZone: "UTC",
    });
  return (
    <span className="block">{t("sale", { from: day(sale.from), until: day(sale.until) })}</span>
  );
}
