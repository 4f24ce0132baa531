import { ItemTile } from "@/components/cards/item-tile";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import { comingSoon } from "@/lib/features/shop/rules";
import { BoosterNote } from "./booster-note";

export async function ComingSoon() {
  const { now, t, catalog, view } = await pageContext();
  const announced = comingSoon(catalog, now);
  if (announced.length === 0) return null;
  return (
    <Section title={t("shop.soon")}>
      <ul className="stalls sm:[--zoom:3] lg:grid-cols-5">
        {announced.map(({ booster: { asset, pool }, sale }) => (
          <li key={asset}>
            <ItemTile item={view(asset)} />
            <span className="text-xs text-muted">
              <BoosterNote pool={pool} sale={sale} />
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
