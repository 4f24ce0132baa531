import { notFound } from "next/navigation";
import { Board, boardQuery } from "@/components/modules/bingo/board";
import { viewOf } from "@/components/modules/bingo/view";
import { matchById } from "@/lib/modules/bingo/queries";
import {
  lenientQuery,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { idField } from "@/module-kit/shared";
import { FollowTopics } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("bingo");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function MatchPage({ params, searchParams }: Props) {
  moduleOrNotFound("bingo");
  const viewer = await visitorOrSignIn();
  const id = idField.safeParse((await params).id).data ?? notFound();
  const match = (await matchById((await pageContext()).db, id)) ?? notFound();
  const query = lenientQuery(boardQuery, await searchParams);
  return (
    <>
      {match.isOpen && <FollowTopics topics={["bingo"]} />}
      <Board view={await viewOf(match, viewer)} path={`/bingo/${id}`} query={query} />
    </>
  );
}
