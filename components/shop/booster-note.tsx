import { useTranslations } from "next-intl";
import { SaleDates } from "@/components/cards/sale-dates";
import type { Pool } from "@/lib/content/catalog/pool";
import type { SaleStatus } from "@/lib/content/catalog/sale-status";

/** What the shop says under a pack or a booster. */
export function BoosterNote({ pool, sale }: { pool: Pool; sale: SaleStatus | undefined }) {
  const t = useTranslations();
  return (
    <>
      {t("shop.holds", { count: pool.size })}
      {pool.guarantee && (
        <span className="block">
          {t("shop.guarantee", { rarity: t(`rarity.${pool.guarantee}`) })}
        </span>
      )}
      {sale && <SaleDates sale={sale} />}
    </>
  );
}
