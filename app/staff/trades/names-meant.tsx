import { pageContext } from "@/components/shell/page-context";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { QueryLink } from "@/components/ui/query-link";
import { MAX_PLAYERS_MEANT, playersMeant, twinsOf } from "@/lib/admin/moderation/players-meant";
import { shownName } from "@/lib/core/players/names";
import { findPlayer, type Player } from "@/lib/core/players/queries";
import { similarNames } from "@/lib/core/players/suggest-names";

const choices = (param: string, players: readonly Player[]) =>
  players.map((player) => (
    <QueryLink
      key={player.uuid}
      replace
      set={{ [param]: shownName(player), after: null }}
      className="link"
    >
      {shownName(player)}
    </QueryLink>
  ));

interface Props {
  param: string;
  search: string | undefined;
  /**
   * Whether the log has results. If so, an unknown name gets no notice, because a trade that a
   * server reported may name someone whom the site does not know.
   */
  hasRows: boolean;
}

/**
 * Tells staff which players a name in the log's filters matches. Shows nothing if the name belongs
 * to exactly one player.
 */
export async function NamesMeant({ param, search, hasRows }: Props) {
  if (!search) return null;
  const { db, t } = await pageContext();
  const line = "flex flex-wrap gap-x-2 text-sm text-muted";
  const named = await findPlayer(db, search);
  if (named) {
    const twins = await twinsOf(db, named);
    return (
      twins.length > 0 && (
        <p className={line}>
          {t("players.twins")} {choices(param, twins)}
        </p>
      )
    );
  }
  const players = await playersMeant(db, search);
  if (players.length === 0) {
    if (hasRows) return null;
    return (
      <p role="status" className={line}>
        {t("common.unknownPlayer", { search })}
        <DidYouMean param={param} names={await similarNames(db, search)} />
      </p>
    );
  }
  return (
    <p role="status" className={line}>
      {t(players.length < MAX_PLAYERS_MEANT ? "players.meant" : "players.firstMeant", {
        search,
        count: players.length,
      })}
      {choices(param, players)}
    </p>
  );
}
