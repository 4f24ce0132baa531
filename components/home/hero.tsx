import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { artAddress } from "@/lib/core/art/gallery";
import type { Rarity } from "@/lib/platform/base/rarity";

const FAN: [Rarity, string][] = [
  ["COMMON", "-rotate-14 translate-y-6"],
  ["RARE", "-rotate-5"],
  ["EPIC", "rotate-5"],
  ["LEGENDARY", "rotate-14 translate-y-6"],
];

export function Hero({
  catalog,
  isMirror,
  isSignedIn,
}: {
  catalog: Catalog;
  isMirror: boolean;
  isSignedIn: boolean;
}) {
  const t = useTranslations("home");
  const mirror = useTranslations("mirror");
  const cards = [...catalog.cards.values()].filter(
    (card) => !card.secret && !catalog.groups.get(card.group)?.event,
  );
  const groups = [...catalog.groups.keys()];
  // Picks a card of the given rarity, from a different collection for each rarity if possible.
  const artOf = (rarity: Rarity, index: number) => {
    const ofRarity = cards.filter((card) => card.rarity === rarity);
    const card = ofRarity.find(({ group }) => group === groups[index]) ?? ofRarity[0];
    return card ? artAddress(catalog, `card:${card.id}`) : backAddress(rarity);
  };
  return (
    <section className="leather grid items-center gap-8 px-6 py-10 sm:px-12 sm:py-14 lg:grid-cols-2">
      <div className="grid gap-4 max-lg:text-center">
        <h1 className="text-4xl sm:text-5xl">{t("title")}</h1>
        <p className="text-lg text-muted">
          {(isMirror ? mirror : t)("lead", { cards: cards.length })}
        </p>
        <div className="flex flex-wrap gap-3 max-lg:justify-center">
          <Link href={isSignedIn ? "/account" : "/login"} className="button button-primary">
            {t("signIn")}
          </Link>
          <Link href="/players" className="button">
            {t("browse")}
          </Link>
        </div>
      </div>
      <div className="flex justify-center -space-x-9 pb-6 sm:[--zoom:3] xl:-space-x-20 xl:[--zoom:4]">
        {FAN.map(([rarity, place], index) => (
          <img
            key={rarity}
            src={artOf(rarity, index)}
            alt=""
            className={`card-art drop-shadow-[0_6px_8px_#000b] ${place}`}
          />
        ))}
      </div>
    </section>
  );
}
