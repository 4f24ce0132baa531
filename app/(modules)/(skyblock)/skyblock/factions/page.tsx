import { skyContext } from "@/components/modules/skyblock/context";
import { IslandList, IslandSearch } from "@/components/modules/skyblock/factions/lists";
import { Quadrants } from "@/components/modules/skyblock/factions/quadrants";
import { listQuery } from "@/components/modules/skyblock/parts/list-query";
import { EVERY_TEN_SECONDS, SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { lenientQuery, moduleOrNotFound, type SearchParams } from "@/module-kit/pages";
import { Section } from "@/module-kit/ui";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.factions.title"));

export default async function FactionsPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { t, settings } = await skyContext();
  const query = lenientQuery(listQuery, await searchParams);
  const levels = settings.island_levels_per_faction_level;
  return (
    <SkyPage current="factions" {...EVERY_TEN_SECONDS}>
      <Section
        title={t("skyblock.pages.factions.title")}
        lead={t("skyblock.pages.factions.lead", { levels })}
      >
        <Quadrants />
      </Section>
      <section id="islands" className="grid scroll-mt-4 grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="font-sans text-lg font-extrabold">{t("skyblock.pages.lists.all")}</h2>
          <IslandSearch query={query} />
        </div>
        <IslandList query={query} />
      </section>
    </SkyPage>
  );
}
