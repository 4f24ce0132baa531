import { CollectionCover } from "@/components/binder/collection-cover";
import { finishSetPath } from "@/components/players/paths";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { EmptyState, Section } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { paginate, type SearchParams } from "@/components/ui/search-params";
import type { Group } from "@/lib/content/catalog/catalog";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { progressOf } from "@/lib/core/binder/rules";

const COLLECTIONS_PER_PAGE = 24;

/** The collections that the player has yet to complete, the nearest to its end first. */
export default async function SetsPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const [{ t, catalog }, holdings] = await Promise.all([pageContext(), holdingsFor(uuid)]);
  const shareFound = (group: Group) => {
    const { found, total } = progressOf(group, holdings, false);
    return total > 0 ? found / total : 1;
  };
  const unfinished = [...catalog.groups.values()]
    .filter((group) => shareFound(group) < 1)
    .sort((a, b) => shareFound(b) - shareFound(a));
  if (unfinished.length === 0) return <EmptyState title={t("sets.allComplete")} />;

  const { page, pages, shown } = paginate(
    unfinished,
    COLLECTIONS_PER_PAGE,
    (await searchParams).page,
  );
  const look = { owner: holdings, viewer: holdings, holo: false };
  return (
    <Section title={t("sets.choose")} lead={t("sets.chooseHint")}>
      <ul className="grid gap-5 sm:grid-cols-[repeat(auto-fill,minmax(18rem,1fr))]">
        {shown.map((group) => (
          <li key={group.id}>
            <CollectionCover
              href={finishSetPath(group.id)}
              owner={uuid}
              {...{ catalog, group, look }}
            />
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} />}
    </Section>
  );
}
