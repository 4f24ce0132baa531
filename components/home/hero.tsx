import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { artAddress } from "@/lib/core/art/gallery";
import { featuredCards, regularCards } from "./featured-cards";

const FAN = ["-rotate-14 translate-y-6", "-rotate-5", "rotate-5", "rotate-14 translate-y-6"];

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
  return (
    <section className="leather grid items-center gap-8 px-6 py-10 sm:px-12 sm:py-14 lg:grid-cols-2">
      <div className="grid gap-4 max-lg:text-center">
        <h1 className="text-4xl sm:text-5xl">{t("title")}</h1>
        <p className="text-lg text-muted">
          {(isMirror ? mirror : t)("lead", { cards: regularCards(catalog).length })}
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
        {featuredCards(catalog).map(({ rarity, card }, index) => (
          <img
            key={rarity}
            src={card ? artAddress(catalog, `card:${card.id}`) : backAddress(rarity)}
            alt=""
            className={`card-art drop-shadow-[0_6px_8px_#000b] ${FAN[index]}`}
          />
        ))}
      </div>
    </section>
  );
}
