import { getFormatter, getTranslations } from "next-intl/server";
import { StyledText } from "@/components/ui/styled-text";
import { openables, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { chanceOfAny } from "@/lib/content/catalog/odds";
import { canBeDrawn, withoutSecrets } from "@/lib/content/catalog/pool";
import { itemViewer } from "./item-view";
import { SaleDates } from "./sale-dates";

export const ODDS_FORMAT = { style: "percent", maximumSignificantDigits: 3 } as const;

interface Props {
  catalog: Catalog;
  card: Card;
  holo?: boolean;
}

/** Every pack and booster that can give the card, or its holo, likeliest first. */
export async function CardSources({ catalog, card, holo = false }: Props) {
  const holoPercent = holo ? catalog.settings.holo.chance : undefined;
  const [t, format, view] = await Promise.all([
    getTranslations("sources"),
    getFormatter(),
    itemViewer(catalog),
  ]);
  const sources = openables(catalog)
    .filter(({ pool }) => canBeDrawn(pool) && pool.cards[card.rarity].includes(card))
    .map((openable) => {
      const pool = withoutSecrets(openable.pool, card);
      return {
        openable,
        chance: pool ? chanceOfAny(pool, (drawn) => drawn === card, holoPercent) : 0,
      };
    })
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
  if (sources.length === 0) return <p className="text-sm text-muted">{t("none")}</p>;

  const holoChance = format.number(catalog.settings.holo.chance / 100, ODDS_FORMAT);
  return (
    <>
      <ul className="grid gap-x-3 gap-y-2 text-sm [--zoom:1] sm:grid-cols-2">
        {sources.map(({ openable, chance }) => (
          <li key={openable.asset} className="flex items-center gap-2.5">
            <img src={view(openable.asset).art} alt="" className="card-art" />
            <div className="grid leading-snug">
              <span className="font-bold">
                <StyledText text={view(openable.asset).name} />
              </span>
              <span className="text-xs text-muted">
                {t("odds", { percent: format.number(chance, ODDS_FORMAT) })}
                {chance < 0.25 && (
                  <span className="block">≈ {t("oneIn", { count: Math.round(1 / chance) })}</span>
                )}
                {openable.kind === "booster" && openable.sale && <SaleDates sale={openable.sale} />}
              </span>
            </div>
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        {t(holo ? "holoIncluded" : "holoOdds", { percent: holoChance })}
      </p>
    </>
  );
}
