import type { CSSProperties } from "react";
import { teamOf, type Match } from "@/lib/modules/bingo/store";
import { colorOf } from "@/lib/modules/bingo/teams";
import { wordingOf } from "@/lib/modules/bingo/wording";
import { holdingsFor, pageContext } from "@/module-kit/pages";

/** A match as one viewer may see it. */
export async function viewOf(match: Match, viewer?: { player: { uuid: string } | null } | null) {
  const me = viewer?.player?.uuid;
  const [{ catalog, now, view: itemView, when, locale }, holdings] = await Promise.all([
    pageContext(),
    holdingsFor(me),
  ]);
  const words = wordingOf(match, catalog, locale, holdings);
  const who = { me, isSignedIn: !!viewer, myTeam: teamOf(match, me) };
  return { ...words, ...who, match, locale, now, itemView, when };
}

export type MatchView = Awaited<ReturnType<typeof viewOf>>;

export const teamStyle = (team: number | undefined) =>
  (team ? { "--team": colorOf(team).hex } : {}) as CSSProperties;
