import { BlockRows } from "@/components/modules/skyblock/blocks/block-rows";
import { ScanBar } from "@/components/modules/skyblock/blocks/scan-bar";
import { FoundBlocks, Tiers } from "@/components/modules/skyblock/blocks/worth";
import { skyContext } from "@/components/modules/skyblock/context";
import { BackLink } from "@/components/modules/skyblock/parts/links";
import { listQuery } from "@/components/modules/skyblock/parts/list-query";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { pointsByBlock } from "@/lib/modules/skyblock/levels/progress";
import { FilterForm, Pager } from "@/module-kit/controls";
import { lenientQuery, moduleOrNotFound, paginate, type SearchParams } from "@/module-kit/pages";
import { SearchField, Section } from "@/module-kit/ui";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.blocks.pageTitle"));

const PER_PAGE = 15;

async function OwnBlocks({ island, page: asked }: { island: NamedIsland; page: number }) {
  const { t, settings } = await skyContext();
  const { shown, page, pages } = paginate(pointsByBlock(island.counts, settings), PER_PAGE, asked);
  return (
    <Section title={t("skyblock.pages.blocks.title")} lead={t("skyblock.pages.blocks.lead")}>
      <ScanBar island={island} />
      {shown.length > 0 ? (
        <BlockRows lines={shown} total={island.points} />
      ) : (
        <p className="sky-empty">{t("skyblock.pages.blocks.none")}</p>
      )}
      {pages > 1 && <Pager page={page} pages={pages} />}
    </Section>
  );
}

export default async function BlocksPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { t, own, nameOf } = await skyContext();
  const { q, page } = lenientQuery(listQuery, await searchParams);
  return (
    <SkyPage current="island" hasOwnTitle topics={own ? [`skyblock/island/${own.island.id}`] : []}>
      <div>
        {own && <BackLink href="/skyblock">{nameOf(own.island)}</BackLink>}
        <h1 className="text-2xl sm:text-3xl">{t("skyblock.pages.blocks.pageTitle")}</h1>
      </div>
      <div data-faction={own?.island.faction} className="sky-columns lg:grid-cols-2">
        {own && <OwnBlocks island={own.island} page={page} />}
        <Section title={t("skyblock.pages.worth.title")} lead={t("skyblock.pages.worth.lead")}>
          <FilterForm>
            <SearchField label={t("skyblock.pages.worth.search")} defaultValue={q} />
          </FilterForm>
          {q ? <FoundBlocks search={q} /> : <Tiers />}
        </Section>
      </div>
    </SkyPage>
  );
}
