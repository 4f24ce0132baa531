import { Composer } from "@/components/announcements/composer";
import { OutreachTabs } from "@/components/announcements/outreach-tabs";
import { awaitsDiscord, SentList } from "@/components/announcements/sent-list";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { unstyled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { positiveParam, type SearchParams } from "@/components/ui/search-params";
import { listAnnouncements } from "@/lib/admin/outreach/announcements";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { prefixOf } from "@/lib/content/catalog/game-texts";
import { currentBanner, isToldInGame } from "@/lib/core/announcements/current";
import { textIn } from "@/lib/core/announcements/wording";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { discordStatus } from "@/lib/core/news/discord/webhook";
import { currentSite } from "@/lib/platform/site/site";

const WHILE_SENDING_MS = 3000;

export const generateMetadata = titled("announcements.title");

export default async function AnnouncementsPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const site = currentSite();
  const [{ t, now, locale, catalog }, { rows, next }, discord, banner] = await Promise.all([
    pageContext(),
    listAnnouncements(site.db, positiveParam.parse((await searchParams).after)),
    discordStatus(site),
    currentBanner(site),
  ]);
  const isSending = rows.some((sent) => isToldInGame(sent, now) || awaitsDiscord(sent, now));
  return (
    <Messages only={["announcements"]}>
      <AdminHeader title={t("announcements.title")} lead={t("announcements.lead")} />
      <OutreachTabs />
      <Composer
        main={serverLocale(catalog)}
        siteName={catalog.settings.web.name}
        siteUrl={site.siteUrl}
        chatPrefix={unstyled(prefixOf(catalog))}
        hasDiscord={discord.source !== undefined}
        shownBanner={banner && textIn(banner.texts, locale)}
      />
      <Section title={t("announcements.history")}>
        <SentList rows={rows} />
        <CursorPager next={next} />
      </Section>
      {isSending && <KeepFresh everyMs={WHILE_SENDING_MS} />}
    </Messages>
  );
}
