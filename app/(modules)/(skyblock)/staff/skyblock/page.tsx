import { z } from "zod";
import { IslandRow } from "@/components/modules/skyblock/staff/island-row";
import { PlayerPanel } from "@/components/modules/skyblock/staff/player-panel";
import { WarPanel } from "@/components/modules/skyblock/staff/war-panel";
import { ISLAND_FILTERS, searchIslands } from "@/lib/modules/skyblock/staff/queries";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import { FilterForm, Pager } from "@/module-kit/controls";
import {
  lenientQuery,
  Messages,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  paginate,
  StaffFrame,
  staffOrNotFound,
  type SearchParams,
} from "@/module-kit/pages";
import { MAX_SEARCH_LENGTH } from "@/module-kit/shared";
import { findPlayer } from "@/module-kit/site";
import { KeepFresh, SearchField, Section, Select } from "@/module-kit/ui";

const PER_PAGE = 15;

const querySchema = z.object({
  q: z.string().trim().max(MAX_SEARCH_LENGTH).default(""),
  only: z.enum(ISLAND_FILTERS).optional(),
  page: z.string().optional(),
});

export const generateMetadata = moduleTitle("skyblock");

export default async function StaffSkyblockPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { id: accountId } = await staffOrNotFound("staff");
  const { db, now, t } = await pageContext();
  const query = lenientQuery(querySchema, await searchParams);
  const [found, player, { layout }] = await Promise.all([
    searchIslands(db, query),
    findPlayer(db, query.q),
    loadSky(db, now),
  ]);
  const { page, pages, shown } = paginate(found, PER_PAGE, query.page);
  const filters = ISLAND_FILTERS.map((one) => [one, t(`skyblock.staff.filters.${one}`)] as const);
  return (
    <StaffFrame>
      <Messages only={["skyblock"]}>
        <KeepFresh />
        <WarPanel accountId={accountId} />
        <div className="grid grid-cols-1 gap-2">
          <FilterForm className="flex flex-wrap gap-2">
            <SearchField
              label={t("skyblock.staff.search")}
              defaultValue={query.q}
              className="flex-1 basis-64"
            />
            <Select
              name="only"
              label={t("skyblock.staff.filter")}
              defaultValue={query.only}
              options={[["", t("skyblock.staff.filters.all")], ...filters]}
              className="sm:w-auto!"
            />
          </FilterForm>
          {!player && <p className="text-sm text-muted">{t("skyblock.staff.howToMove")}</p>}
        </div>
        {player && <PlayerPanel key={player.uuid} {...{ player, accountId }} />}
        <Section title={t("skyblock.staff.islands", { count: found.length })}>
          {found.length === 0 && (
            <p className="panel p-4 text-sm text-muted">
              {t(query.q || query.only ? "skyblock.staff.noMatch" : "skyblock.admin.levels.none")}
            </p>
          )}
          <ul className="grid grid-cols-1 gap-2 empty:hidden">
            {shown.map((island) => (
              <IslandRow key={island.id} {...{ island, layout, accountId }} />
            ))}
          </ul>
          {pages > 1 && <Pager {...{ page, pages }} />}
        </Section>
      </Messages>
    </StaffFrame>
  );
}
