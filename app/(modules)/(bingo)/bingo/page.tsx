import { Board, boardQuery } from "@/components/modules/bingo/board";
import { ItemIcon } from "@/components/modules/bingo/item-icon";
import { PastMatches } from "@/components/modules/bingo/past-matches";
import { viewOf } from "@/components/modules/bingo/view";
import { currentMatch } from "@/lib/modules/bingo/queries";
import {
  lenientQuery,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { FollowTopics, Link } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("bingo");

const SAMPLE = "apple diamond #logs torch iron_pickaxe poppy bread #fishes book".split(" ");

async function NoMatch({ isAdmin }: { isAdmin: boolean }) {
  const { t } = await pageContext();
  return (
    <div className="grid justify-items-center gap-3 py-10 text-center">
      <div className="leather mb-3 grid -rotate-3 grid-cols-3 gap-1.5 p-4">
        {SAMPLE.map((id) => (
          <ItemIcon key={id} id={id} className="size-14 rounded-lg bg-felt p-1.5" />
        ))}
      </div>
      <h1 className="text-3xl">{t("bingo.empty")}</h1>
      <p className="max-w-md text-muted">{t("bingo.emptyLead")}</p>
      {isAdmin && (
        <Link href="/admin/bingo" className="button button-primary">
          {t("bingo.setUp")}
        </Link>
      )}
    </div>
  );
}

export default async function BingoPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("bingo");
  const viewer = await visitorOrSignIn();
  const { db, now } = await pageContext();
  const query = lenientQuery(boardQuery, await searchParams);
  const match = await currentMatch(db, now);
  return (
    <>
      <FollowTopics topics={["bingo"]} />
      {match ? (
        <Board view={await viewOf(match, viewer)} path="/bingo" query={query} />
      ) : (
        <NoMatch isAdmin={viewer?.account?.role === "admin"} />
      )}
      {query.stream === undefined && (
        <PastMatches page={query.page} path="/bingo" linkTo={(id) => `/bingo/${id}`} />
      )}
    </>
  );
}
