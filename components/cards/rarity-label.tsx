import { useTranslations } from "next-intl";
import type { Rarity } from "@/lib/base/rarity";

function HoloLabel() {
  return <span className="holo-text">{useTranslations("common")("holo")}</span>;
}

export function RarityLabel({ rarity, holo }: { rarity: Rarity; holo?: boolean | undefined }) {
  const t = useTranslations("rarity");
  const label = (
    <span data-rarity={rarity} className="rarity">
      {t(rarity)}
    </span>
  );
  if (!holo) return label;
  return (
    <span className="inline-flex flex-wrap items-center justify-center gap-x-2 font-bold">
      {label}
      <HoloLabel />
    </span>
  );
}
