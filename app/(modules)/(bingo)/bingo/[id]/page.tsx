import { notFound } from "next/navigation";
import { Board, boardQuery } from "@/components/modules/bingo/board";
import { viewOf } from "@/components/modules/bingo/view";
import { FollowModule } from "@/components/shell/live-updates";
import { moduleOrNotFound, moduleTitle } from "@/components/shell/module-links";
import { pageContext } from "@/components/shell/page-context";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { idField } from "@/lib/contracts/protocol/fields";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { matchById } from "@/lib/modules/bingo/queries";

export const generateMetadata = moduleTitle("bingo");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function MatchPage({ params, searchParams }: Props) {
  moduleOrNotFound("bingo");
  const me = (await visitorOrSignIn())?.player?.uuid;
  const id = idField.safeParse((await params).id).data ?? notFound();
  const match = (await matchById((await pageContext()).db, id)) ?? notFound();
  const query = lenientQuery(boardQuery, await searchParams);
  return (
    <>
      {match.isOpen && <FollowModule id="bingo" />}
      <Board view={await viewOf(match, me)} path={`/bingo/${id}`} query={query} />
    </>
  );
}
