import type { ReactNode } from "react";
import { siteBanner } from "@/components/announcements/site-banner";
import { DemoBar } from "@/components/demo/demo-bar";
import { MirrorNotice } from "@/components/plugin/mirror-notice";
import { moduleLinks } from "@/components/shell/module-links";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { forEachAnswer, forPlayer } from "@/components/shell/per-answer";
import { styled, type Styled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { serialize } from "@/components/ui/serialized";
import { perCatalog } from "@/lib/content/catalog/catalog";
import { logoAddress } from "@/lib/core/art/brand-addresses";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";
import { periodsAt } from "@/lib/core/progression/periods";
import { naming } from "@/lib/platform/i18n/elision";
import type { Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";
import { ClientFrame } from "./client-frame";
import { SiteFooter } from "./site-footer";
import { SiteHeader } from "./site-header";

const titlesOf = perCatalog(({ settings }) =>
  serialize(
    Object.entries(settings.titles).map(([id, { name }]): [string, Styled] => [id, styled(name)]),
  ),
);

const clockIn = (timeZone: string) =>
  forEachAnswer(({ asOf }) => {
    const now = currentSite().now();
    const midnight = periodsAt(now, timeZone).DAILY.endsAt;
    return { renderedAtMs: asOf.getTime(), midnightInMs: midnight.getTime() - now.getTime() };
  });

const headerPlayer = (locale: Locale) =>
  forPlayer(({ uuid, name, handle }, { unread, hasNewRewards }) => {
    const t = translatorFor(locale);
    const inboxLabel = t("shell.inbox", { count: unread });
    return {
      uuid,
      name,
      handle,
      label: t("shell.account", naming(name)),
      unread,
      inboxLabel,
      ...(hasNewRewards && { hasNewRewards }),
    };
  });

/** What surrounds every page. */
export async function SiteFrame({ children }: { children: ReactNode }) {
  const { t, locale, catalog } = await pageContext();
  const { timezone, web } = catalog.settings;
  const [{ isPlayer, isFrozen, account }, mirrors, player, clock, banner] = await Promise.all([
    currentAudience(),
    isMirror(),
    headerPlayer(locale),
    clockIn(timezone),
    siteBanner(),
  ]);
  const { demo, demoGame } = currentSite();
  // Even an undefined prop is sent with every page, so those that the site lacks are left out.
  const logo = logoAddress(web);
  const links = web.links.length > 0 && { links: web.links };
  return (
    <ClientFrame
      locale={locale}
      titles={titlesOf(catalog)}
      player={player}
      timeZone={timezone}
      clock={clock}
    >
      <a href="#content" className="button button-primary fixed -top-20 left-2 z-50 focus:top-2">
        {t("shell.skip")}
      </a>
      {demo && (
        <Messages only={["demoGame"]}>
          <DemoBar hasGame={Boolean(demoGame)} />
        </Messages>
      )}
      <SiteHeader
        siteName={web.name}
        {...(logo && { logo, logoHasName: web.logo_has_name })}
        {...links}
        account={
          account && {
            name: account.name,
            label: t("shell.account", naming(account.name)),
            role: account.role,
          }
        }
        isPlayer={isPlayer}
        player={player}
        isMirror={mirrors}
        moduleLinks={moduleLinks(t, "site").map(([href, label]) => ({ href, label }))}
      />
      {banner}
      {mirrors && <MirrorNotice />}
      <main
        id="content"
        className="mx-auto grid w-full max-w-6xl flex-1 grid-cols-1 content-start gap-4 p-4 sm:gap-6 sm:py-6"
      >
        {isFrozen && (
          <p className="panel border-bad/60 p-3 text-sm text-bad">{t("shell.frozen")}</p>
        )}
        {children}
      </main>
      <SiteFooter {...links} />
    </ClientFrame>
  );
}
