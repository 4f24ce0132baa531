import type { ReactNode } from "react";
import { GameDock } from "@/components/demo/game-dock";
import { MirrorNotice } from "@/components/plugin/mirror-notice";
import { moduleLinks } from "@/components/shell/module-links";
import { currentNotices, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled, type Styled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { serialize } from "@/components/ui/serialized";
import { perCatalog } from "@/lib/content/catalog/catalog";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { periodsAt } from "@/lib/core/progression/objective-rules";
import { naming } from "@/lib/platform/i18n/elision";
import { currentSite } from "@/lib/platform/site/site";
import { ClientFrame } from "./client-frame";
import { SiteFooter } from "./site-footer";
import { SiteHeader } from "./site-header";

const titlesOf = perCatalog(({ settings }) =>
  serialize(
    Object.entries(settings.titles).map(([id, { name }]): [string, Styled] => [id, styled(name)]),
  ),
);

/** What surrounds every page. */
export async function SiteFrame({ children }: { children: ReactNode }) {
  const [{ t, now, locale, catalog }, viewer, { unread, isMirror }] = await Promise.all([
    pageContext(),
    currentViewer(),
    currentNotices(),
  ]);
  const { demo, demoGame } = currentSite();
  const player = viewer?.player ?? undefined;
  const name = viewer?.account?.name ?? player?.name;
  const midnight = periodsAt(now, catalog.settings.timezone).DAILY.endsAt;
  return (
    <ClientFrame
      locale={locale}
      titles={titlesOf(catalog)}
      player={player?.uuid}
      timeZone={catalog.settings.timezone}
      midnightInMs={midnight.getTime() - now.getTime()}
    >
      <a href="#content" className="button button-primary fixed -top-20 left-2 z-50 focus:top-2">
        {t("shell.skip")}
      </a>
      {demo && (
        <aside className="bg-leather px-4 py-1 text-center text-sm">
          {t("shell.demo")}{" "}
          <Link href="/login" className="link">
            {t("shell.demoSwitch")}
          </Link>
        </aside>
      )}
      <SiteHeader
        siteName={catalog.settings.web.name}
        account={name ? { name, label: t("shell.account", naming(name)) } : undefined}
        player={player && { uuid: player.uuid, handle: player.handle }}
        role={viewer?.account?.role}
        inbox={{ unread, label: t("shell.inbox", { count: unread }) }}
        isMirror={isMirror}
        moduleLinks={moduleLinks(t, "site").map(([href, label]) => ({ href, label }))}
      />
      {isMirror && <MirrorNotice />}
      <main
        id="content"
        className="mx-auto grid w-full max-w-6xl flex-1 grid-cols-1 content-start gap-6 px-4 py-6"
      >
        {player?.frozen && (
          <p className="panel border-bad/60 p-3 text-sm text-bad">{t("shell.frozen")}</p>
        )}
        {children}
      </main>
      <SiteFooter />
      {demoGame && (
        <Messages only={["demoGame"]}>
          <GameDock />
        </Messages>
      )}
    </ClientFrame>
  );
}
