import { browseIslands, browseMembers } from "@/lib/modules/skyblock/views/directory";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { FilterForm, Pager } from "@/module-kit/controls";
import { Link, PlayerLink, SearchField } from "@/module-kit/ui";
import { skyContext } from "../context";
import { IslandCards } from "../parts/island-cards";
import type { ListQuery } from "../parts/list-query";
import { islandPath } from "../paths";

export async function IslandSearch({ query }: { query: ListQuery }) {
  const { t } = await skyContext();
  return (
    <FilterForm className="w-full sm:w-72">
      <SearchField label={t("skyblock.pages.lists.search")} defaultValue={query.q} />
    </FilterForm>
  );
}

export async function IslandList({ faction, query }: { faction?: Faction; query: ListQuery }) {
  const { db, t } = await skyContext();
  const { shown, page, pages } = await browseIslands(db, { faction, ...query });
  if (shown.length === 0)
    return (
      <p className="sky-empty">{t(`skyblock.pages.lists.${query.q ? "noMatch" : "noIslands"}`)}</p>
    );
  return (
    <>
      <IslandCards islands={shown} />
      {pages > 1 && <Pager page={page} pages={pages} />}
    </>
  );
}

export async function MemberList({ faction, query }: { faction: Faction; query: ListQuery }) {
  const { db, t } = await skyContext();
  const { shown, page, pages } = await browseMembers(db, faction, query.page);
  if (shown.length === 0) return <p className="sky-empty">{t("skyblock.pages.lists.noMembers")}</p>;
  return (
    <>
      <ul className="sky-people">
        {shown.map((member) => (
          <li key={member.uuid}>
            <PlayerLink player={member} />
            {member.islandId ? (
              <Link
                href={islandPath(member.islandId)}
                aria-label={`${t("skyblock.pages.lists.theirIsland")} · ${member.name}`}
                className="link"
              >
                {t("skyblock.pages.lists.theirIsland")}
              </Link>
            ) : (
              <span className="text-muted">{t("skyblock.pages.lists.noIsland")}</span>
            )}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} />}
    </>
  );
}
