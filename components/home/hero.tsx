import { useTranslations } from "next-intl";
import { HeroBanner } from "@/components/branding/hero-banner";
import { LinkButtons } from "@/components/branding/site-links";
import { Link } from "@/components/ui/link";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { logoAddress } from "@/lib/core/art/brand-addresses";
import { artAddress } from "@/lib/core/art/gallery";
import { featuredCards, regularCards } from "./featured-cards";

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
  const { web } = catalog.settings;
  const lead = (isMirror ? mirror : t)("lead", { cards: regularCards(catalog).length });
  return (
    <>
      <HeroBanner
        logo={web.logo && logoAddress(web)}
        headline={web.headline?.trim() || t("title")}
        paragraphs={web.intro.join("").trim() ? web.intro : [lead]}
        cards={featuredCards(catalog).map(({ rarity, card }) =>
          card ? artAddress(catalog, `card:${card.id}`) : backAddress(rarity),
        )}
      >
        <Link href={isSignedIn ? "/account" : "/login"} className="button button-primary">
          {t("signIn")}
        </Link>
        <Link href="/players" className="button">
          {t("browse")}
        </Link>
      </HeroBanner>
      <LinkButtons links={web.links} />
    </>
  );
}
