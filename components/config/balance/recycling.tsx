import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { unstyled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import {
  isArbitrage,
  offersOf,
  packReturnsOf,
  type Offer,
} from "@/lib/content/catalog/balance/worth";
import { useShowMore } from "../import-export/use-show-more";
import { Change, PairedBars } from "./paired-bars";
import { differs, useWording, type Pair, type Versions } from "./versions";

interface Gauge {
  key: string;
  name: string;
  note: string;
  pair: Pair;
  isBad: boolean;
}

interface GaugesProps {
  gauges: Gauge[];
  say: (value: number) => string;
  empty: ReactNode;
}

const FIRST_GAUGES = 6;

const byUrgency = (a: Gauge, b: Gauge) =>
  Number(b.isBad) - Number(a.isBad) ||
  Number(differs(b.pair)) - Number(differs(a.pair)) ||
  (b.pair.draft ?? 0) - (a.pair.draft ?? 0);

/** Lists figures that must stay under 1. A full bar stands for 1. */
function Gauges({ gauges, say, empty }: GaugesProps) {
  const t = useTranslations("balance");
  const { shown, more } = useShowMore(gauges.toSorted(byUrgency), FIRST_GAUGES);
  if (gauges.length === 0) return <p className="panel p-4 text-sm text-muted">{empty}</p>;
  return (
    <>
      <ul className="panel divide-y divide-seam/60 text-sm">
        {shown.map(({ key, name, note, pair, isBad }) => (
          <li key={key} className="grid grid-cols-2 items-center gap-3 px-3 py-2">
            <span className="min-w-0 wrap-anywhere">
              <span className="font-bold">{name}</span>{" "}
              {isBad ? (
                <span className="badge text-bad">{t("endless")}</span>
              ) : (
                <Change {...pair} />
              )}
              <span className="block text-xs text-muted">{note}</span>
            </span>
            <PairedBars {...pair} full={1} say={say} isBad={isBad} />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function RecyclingYields({ draft, live }: Versions) {
  const t = useTranslations("balance.recycling");
  const { amount } = useWording();
  const gauges = [...packReturnsOf(draft)].map(([id, { packYield, dustYield, worth }]): Gauge => ({
    key: id,
    name: unstyled(draft.groups.get(id)?.name ?? id),
    note:
      worth === Infinity
        ? t("endless")
        : t("dust", { dust: amount(dustYield), worth: amount(worth) }),
    pair: { draft: packYield, live: packReturnsOf(live).get(id)?.packYield ?? null },
    isBad: worth === Infinity,
  }));
  return (
    <Section title={t("title")} lead={t("lead")}>
      <Gauges gauges={gauges} say={amount} empty={t("none")} />
    </Section>
  );
}

const refundOf = (offer: Offer | undefined) => (offer?.price ? offer.worth / offer.price : null);

export function ShopMargins({ draft, live }: Versions) {
  const t = useTranslations();
  const { amount } = useWording();
  const format = useFormatter();
  const percent = (share: number) =>
    format.number(share, { style: "percent", minimumFractionDigits: 1 });
  function nameOf(offer: Offer): string {
    if (offer.kind === "card") return t("balance.shop.card", { rarity: t(`rarity.${offer.id}`) });
    if (offer.kind === "booster") return unstyled(draft.boosters.get(offer.id)?.name ?? offer.id);
    return t("item.pack", { name: unstyled(draft.groups.get(offer.id)?.name ?? offer.id) });
  }
  const gauges = offersOf(draft)
    .filter(({ price }) => price > 0)
    .map((offer): Gauge => {
      const { kind, id, price, worth } = offer;
      const before = offersOf(live).find((one) => one.kind === kind && one.id === id);
      return {
        key: `${kind} ${id}`,
        name: nameOf(offer),
        note: t("balance.shop.price", { price, worth: amount(worth) }),
        pair: { draft: refundOf(offer), live: refundOf(before) },
        isBad: isArbitrage(offer),
      };
    });
  return (
    <Section title={t("balance.shop.title")} lead={t("balance.shop.lead")}>
      <Gauges gauges={gauges} say={percent} empty={t("balance.shop.none")} />
    </Section>
  );
}
