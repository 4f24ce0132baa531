import { useFormatter, useTranslations } from "next-intl";
import { StyledText } from "@/components/ui/styled-text";
import type { SaleStatus } from "@/lib/content/catalog/sale-status";
import type { ItemView } from "./item-view";
import { SaleDates } from "./sale-dates";

export const ODDS_FORMAT = { style: "percent", maximumSignificantDigits: 3 } as const;

/** A pack or a booster that gives a card. */
export interface CardSource {
  item: ItemView;
  /** The chance that one opening gives the card. It is left out for a hidden card. */
  chance?: number;
  sale?: SaleStatus | undefined;
}

interface Props {
  sources: CardSource[];
  holo: boolean;
  /** The chance that a card drawn is a holo, from 0 to 1. */
  holoChance: number;
}

export function CardSources({ sources, holo, holoChance }: Props) {
  const t = useTranslations("sources");
  const format = useFormatter();
  const hasOdds = sources.some(({ chance }) => chance !== undefined);
  if (sources.length === 0) return <p className="text-sm text-muted">{t("none")}</p>;
  return (
    <>
      <ul className="grid grid-cols-2 gap-x-3 gap-y-2 text-sm [--zoom:1]">
        {sources.map(({ item, chance, sale }) => (
          <li key={item.asset} className="flex items-center gap-2.5">
            <img src={item.art} alt="" className="card-art" />
            <div className="grid leading-snug">
              <span className="font-bold">
                <StyledText text={item.name} />
              </span>
              <span className="text-xs text-muted">
                {chance && t("odds", { percent: format.number(chance, ODDS_FORMAT) })}
                {chance && chance < 0.25 && (
                  <span className="block">≈ {t("oneIn", { count: Math.round(1 / chance) })}</span>
                )}
                {sale && <SaleDates sale={sale} />}
              </span>
            </div>
          </li>
        ))}
      </ul>
      {(holo || hasOdds) && (
        <p className="text-sm text-muted">
          {t(holo && hasOdds ? "holoIncluded" : "holoOdds", {
            percent: format.number(holoChance, ODDS_FORMAT),
          })}
        </p>
      )}
    </>
  );
}
