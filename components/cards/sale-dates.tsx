import { useFormatter, useTranslations } from "next-intl";
import type { SaleStatus } from "@/lib/content/catalog/sale-status";
import { SALE_DAY_FORMAT, saleDate } from "@/lib/content/catalog/sale-window";

export function SaleDates({ sale }: { sale: SaleStatus }) {
  const t = useTranslations("sources.sale");
  const format = useFormatter();
  if (sale.is === "closed") return <span className="block">{t("closed")}</span>;
  const day = format.dateTime(saleDate(sale.day), SALE_DAY_FORMAT);
  return <span className="block font-bold text-gold">{t(sale.is, { day })}</span>;
}
