import { GiftForm } from "@/components/announcements/gift-form";
import { GiftList } from "@/components/announcements/gift-list";
import { OutreachTabs } from "@/components/announcements/outreach-tabs";
import { itemName } from "@/components/cards/item-name";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { AdminHeader } from "@/components/shell/admin-header";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { narrowOptions, type Option } from "@/components/ui/narrow-options";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { positiveParam, type SearchParams } from "@/components/ui/search-params";
import { listGiveaways } from "@/lib/admin/outreach/giveaways";
import { catalogAssets, currenciesOf, openables } from "@/lib/content/catalog/catalog";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { splitCard } from "@/lib/platform/base/asset";

const WHILE_GIVING_MS = 1500;
const LIST_ID = "gifts";

export const generateMetadata = titled("giveaways.title");

export default async function GiftsPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const [{ db, t, view, catalog }, given] = await Promise.all([pageContext(), searchParams]);
  const { rows, next } = await listGiveaways(db, catalog, positiveParam.parse(given.after));
  const items = [
    ...currenciesOf(catalog),
    ...openables(catalog).map(({ asset }) => asset),
    ...catalogAssets(catalog).filter(splitCard),
  ].map((asset): Option => [asset, itemName(view(asset), t("common.holo"))]);
  const isGiving = rows.some(({ state, obstacle }) => state === "running" && !obstacle);
  return (
    <Messages only={["announcements", "giveaways"]}>
      <AdminHeader title={t("announcements.title")} lead={t("giveaways.lead")} />
      <OutreachTabs />
      {(await isMirror()) ? (
        <p className="panel p-4 text-muted">{t("failure.mirror_mode")}</p>
      ) : (
        <GiftForm
          main={serverLocale(catalog)}
          items={narrowOptions(items, given)}
          listId={LIST_ID}
        />
      )}
      <Section
        title={t("giveaways.history")}
        lead={
          <Link href="/staff/trades?kind=giveaway" className="link">
            {t("giveaways.inLog")}
          </Link>
        }
      >
        <div id={LIST_ID} className="scroll-mt-40">
          <GiftList rows={rows} />
        </div>
        <CursorPager next={next} />
      </Section>
      {isGiving && <KeepFresh everyMs={WHILE_GIVING_MS} />}
    </Messages>
  );
}
