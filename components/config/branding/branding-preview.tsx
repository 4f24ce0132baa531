import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { HeroBanner } from "@/components/branding/hero-banner";
import { LinkButtons } from "@/components/branding/site-links";
import { SiteName } from "@/components/branding/site-name";
import { featuredCards, regularCards } from "@/components/home/featured-cards";
import { ProgressBar } from "@/components/ui/progress-bar";
import { backAddress, ICON_ADDRESSES } from "@/lib/core/art/addresses";
import { iconOf, logoOf } from "@/lib/core/art/brand-addresses";
import { draftLogoAddress, previewAddress } from "@/lib/core/art/preview-address";
import { RARITIES } from "@/lib/platform/base/rarity";
import { useEditor } from "../draft/editor-context";
import { Themed } from "./themed";
import type { DraftBranding } from "./use-draft-branding";

type Props = { branding: DraftBranding };

function BrowserTab({ branding }: Props) {
  const icon = iconOf(branding);
  return (
    <div className="bg-leather px-3 pt-2">
      <p className="flex w-52 items-center gap-2 rounded-t-lg bg-night px-3 py-1.5 text-xs">
        <img
          src={icon ? draftLogoAddress(icon) : ICON_ADDRESSES.logo}
          alt=""
          className="size-4 object-contain"
        />
        <span className="grow truncate">{branding.name}</span>
        <X size={12} className="shrink-0" />
      </p>
    </div>
  );
}

function Header({ branding }: Props) {
  const t = useTranslations("shell");
  const logo = logoOf(branding);
  return (
    <div className="site-header">
      <div>
        <SiteName
          siteName={branding.name}
          {...(logo && { logo: draftLogoAddress(logo), logoHasName: branding.logo_has_name })}
        />
        <p className="mr-auto flex self-stretch font-bold text-muted *:flex *:items-center *:border-y-2 *:border-y-transparent *:px-2.5 max-lg:hidden">
          <span className="border-b-accent! text-ink">{t("start")}</span>
          <span>{t("market")}</span>
          <span>{t("leaderboards")}</span>
        </p>
        <span className="button button-primary shrink-0">{t("signIn")}</span>
      </div>
    </div>
  );
}

/** The home page as a visitor would see it if the draft were published. */
export function BrandingPreview({ branding }: Props) {
  const t = useTranslations();
  const { catalog } = useEditor();
  const { theme, accent, logo, headline, intro, links } = branding;
  const lead = catalog ? t("home.lead", { cards: regularCards(catalog).length }) : "";
  const cards = catalog
    ? featuredCards(catalog).map(({ rarity, card }) =>
        card ? previewAddress(catalog, `card:${card.id}`) : backAddress(rarity),
      )
    : RARITIES.map(backAddress);
  return (
    <figure aria-label={t("branding.preview")} className="grid grid-cols-1 gap-2">
      <Themed
        inert
        theme={theme}
        accent={accent}
        className="overflow-hidden rounded-xl border border-thread/60"
      >
        <BrowserTab branding={branding} />
        <div className="[zoom:0.7] lg:[zoom:0.5] lg:@6xl:[zoom:0.65]">
          <Header branding={branding} />
          <div className="grid grid-cols-1 gap-4 p-4 sm:p-6">
            <HeroBanner
              Title="p"
              logo={logo && draftLogoAddress(logo)}
              headline={headline?.trim() || t("home.title")}
              paragraphs={intro.join("").trim() ? intro : [lead]}
              cards={cards}
            >
              <span className="button button-primary">{t("home.signIn")}</span>
              <span className="button">{t("home.browse")}</span>
            </HeroBanner>
            <LinkButtons links={links} />
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-x-5 gap-y-3 border-t border-seam bg-panel px-4 py-3 text-sm">
          <span className="button button-primary">{t("branding.sample.button")}</span>
          <span className="button outline-2 outline-offset-2 outline-accent">
            {t("branding.sample.focus")}
          </span>
          <span className="link">{t("branding.sample.link")}</span>
          <div className="min-w-32 flex-1">
            <ProgressBar label={t("branding.preview")} value={21} total={35} />
          </div>
        </div>
      </Themed>
      <figcaption className="text-center text-xs text-muted">
        {t("branding.previewHint")}
      </figcaption>
    </figure>
  );
}
