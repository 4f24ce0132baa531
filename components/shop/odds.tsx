import { ODDS_FORMAT } from "@/components/cards/card-sources";
import { RarityLabel } from "@/components/cards/rarity-label";
import { pageContext } from "@/components/shell/page-context";
import { Facts } from "@/components/ui/facts";
import { rarityShares } from "@/lib/content/catalog/odds";
import { withoutSecrets, type Pool } from "@/lib/content/catalog/pool";
import { chanceOfNewCard, type Holdings } from "@/lib/core/binder/rules";
import { RARITIES } from "@/lib/platform/base/rarity";

/**
 * Shows the odds of a pack or booster. They include the effects of `draw.fallback` and of a
 * guaranteed rarity, so they can differ from the percentages in the config.
 */
export async function Odds({ pool, holdings }: { pool: Pool; holdings: Holdings }) {
  const { t, format, catalog } = await pageContext();
  const shown = withoutSecrets(pool);
  if (!shown) return null;
  const shares = rarityShares(shown);
  const percent = (share: number) => format.number(share, ODDS_FORMAT);
  return (
    <div className="grid gap-1.5">
      <h3 className="text-sm font-bold">{t("shop.odds")}</h3>
      <Facts
        rows={[
          ...RARITIES.map(
            (rarity) =>
              shares[rarity] > 0 &&
              ([<RarityLabel key={rarity} rarity={rarity} />, percent(shares[rarity])] as const),
          ),
          [
            <span key="holo" className="holo-text font-bold">
              {t("common.holo")}
            </span>,
            percent(catalog.settings.holo.chance / 100),
          ],
        ]}
      />
      <Facts rows={[[t("shop.newChance"), percent(chanceOfNewCard(pool, holdings))]]} />
      <p className="text-xs text-muted">{t("shop.oddsNote")}</p>
    </div>
  );
}
