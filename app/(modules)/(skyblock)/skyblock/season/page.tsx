import { z } from "zod";
import { MyBonus } from "@/components/modules/skyblock/bonus/my-bonus";
import { skyContext } from "@/components/modules/skyblock/context";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { Holders } from "@/components/modules/skyblock/season/holders";
import { SeasonRows } from "@/components/modules/skyblock/season/season-rows";
import { SeasonScene } from "@/components/modules/skyblock/season/season-scene";
import { WarBanner } from "@/components/modules/skyblock/war/banner";
import { loadCalendar, nextSeason } from "@/lib/modules/skyblock/seasons/calendar";
import { SEASON_TOPIC } from "@/lib/modules/skyblock/seasons/job";
import { Pager } from "@/module-kit/controls";
import { lenientQuery, moduleOrNotFound, paginate, type SearchParams } from "@/module-kit/pages";
import { Section } from "@/module-kit/ui";

const PER_PAGE = 10;

const querySchema = z.object({ page: z.string().optional() });

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.tabs.season"));

export default async function SeasonPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { db, t, sky, now } = await skyContext();
  const query = lenientQuery(querySchema, await searchParams);
  const past = (await loadCalendar(db, sky, now)).slice(0, -1).reverse();
  const { page, pages, shown } = paginate(past, PER_PAGE, query.page);
  return (
    <SkyPage current="season" hasOwnTitle topics={[SEASON_TOPIC]}>
      <WarBanner />
      <SeasonScene />
      <Holders />
      <MyBonus />
      {sky.season && (
        <Section title={t("skyblock.seasons.next")}>
          <SeasonRows seasons={[nextSeason(sky, now)]} />
        </Section>
      )}
      <Section title={t("skyblock.seasons.history")}>
        {shown.length > 0 ? (
          <SeasonRows seasons={shown} />
        ) : (
          <p className="sky-empty">{t("skyblock.seasons.noHistory")}</p>
        )}
        {pages > 1 && <Pager {...{ page, pages }} />}
      </Section>
    </SkyPage>
  );
}
