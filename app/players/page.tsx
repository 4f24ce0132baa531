import { getTranslations } from "next-intl/server";
import { profilePath } from "@/components/players/paths";
import { PlayerName } from "@/components/players/player-link";
import { titled } from "@/components/shell/titled";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { SearchField } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { Link } from "@/components/ui/link";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { searchParam, type SearchParams } from "@/components/ui/search-params";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { searchPlayers } from "@/lib/core/players/queries";
import { similarNames } from "@/lib/core/players/suggest-names";
import { currentSite } from "@/lib/platform/site/site";

const SHOWN = 48;

export const generateMetadata = titled("players.title");

export default async function PlayersPage({ searchParams }: { searchParams: SearchParams }) {
  await visitorOrSignIn();
  const [t, common] = await Promise.all([getTranslations("players"), getTranslations("common")]);
  const { db } = currentSite();
  const search = searchParam.parse((await searchParams).q);
  const players = await searchPlayers(db, search, SHOWN + 1);
  return (
    <>
      <PageHeader title={t("title")} lead={t("lead")}>
        <FilterForm className="w-84 max-w-full">
          <SearchField label={t("search")} defaultValue={search} />
        </FilterForm>
      </PageHeader>
      {players.length === 0 && (
        <EmptyState
          title={t("none")}
          lead={search ? common("unknownPlayer", { search }) : t("noneHint")}
        >
          <DidYouMean names={await similarNames(db, search)} />
        </EmptyState>
      )}
      <ul className="grid grid-cols-1 gap-2 min-[28rem]:grid-cols-2 sm:grid-cols-3 lg:grid-cols-4">
        {players.slice(0, SHOWN).map((player) => (
          <li key={player.uuid}>
            <Link
              href={profilePath(player)}
              className="panel flex items-center gap-2.5 p-2.5 text-sm font-bold hover:border-thread sm:p-3 sm:text-base"
            >
              <PlayerName player={player} avatar={32} />
            </Link>
          </li>
        ))}
      </ul>
      {players.length > SHOWN && <p className="text-center text-sm text-muted">{t("more")}</p>}
    </>
  );
}
