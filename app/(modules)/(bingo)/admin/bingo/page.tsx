import { loadChoices } from "@/components/modules/bingo/admin/choices";
import { Controls } from "@/components/modules/bingo/admin/controls";
import { GameActs } from "@/components/modules/bingo/admin/game-acts";
import { CommandLog, Journal } from "@/components/modules/bingo/admin/logs";
import { Notices } from "@/components/modules/bingo/admin/notices";
import { Roster } from "@/components/modules/bingo/admin/roster";
import { SetUpForm } from "@/components/modules/bingo/admin/set-up-form";
import { boardQuery } from "@/components/modules/bingo/board";
import { Grid } from "@/components/modules/bingo/grid";
import { MatchHeader } from "@/components/modules/bingo/match-header";
import { PastMatches } from "@/components/modules/bingo/past-matches";
import { viewOf, type MatchView } from "@/components/modules/bingo/view";
import { matchById, openMatch } from "@/lib/modules/bingo/queries";
import {
  AdminHeader,
  lenientQuery,
  Messages,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  staffOrNotFound,
  type SearchParams,
} from "@/module-kit/pages";
import { idField } from "@/module-kit/shared";
import { FollowTopics, KeepFresh, Link, Section } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("bingo");

const querySchema = boardQuery.extend({ match: idField.optional() });

function Console({ view }: { view: MatchView }) {
  return (
    <>
      <KeepFresh />
      <MatchHeader view={view} as="h2" />
      <Notices view={view} />
      <div className="grid gap-2">
        <Controls view={view} />
        <GameActs view={view} />
      </div>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-6">
          <Section title={view.t("bingo.teams")}>
            <Roster view={view} />
          </Section>
          {view.match.round > 0 && <Grid view={view} round={view.match.rounds.at(-1)} />}
        </div>
        <div className="grid grid-cols-1 gap-6">
          <CommandLog view={view} />
          <Journal view={view} />
        </div>
      </div>
    </>
  );
}

export default async function AdminBingoPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("bingo");
  await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  const { match: id, page } = lenientQuery(querySchema, await searchParams);
  const match = await (id ? matchById(db, id) : openMatch(db));
  return (
    <Messages only={["bingo"]}>
      <FollowTopics topics={["bingo"]} />
      <AdminHeader title={t("bingo.module.name")} lead={t("bingo.admin.lead")} />
      <Link href="/admin/config?section=bingo" className="button justify-self-start">
        {t("bingo.admin.editPools")}
      </Link>
      {match ? (
        <Console view={await viewOf(match)} />
      ) : (
        <SetUpForm {...await loadChoices(searchParams)} />
      )}
      <PastMatches page={page} path="/admin/bingo" linkTo={(one) => `/admin/bingo?match=${one}`} />
    </Messages>
  );
}
