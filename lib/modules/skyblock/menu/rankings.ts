import { MINUTE_MS } from "@/module-kit/shared";
import { onSite, type Visit } from "@/module-kit/site";
import { BOARDS, isInMoney, isOfPlayers, openAmong } from "../rankings/boards";
import type { Board, FactionBoard, PlayerBoard } from "../rankings/boards";
import { countedAt, factionRankings } from "../rankings/factions";
import { rankingBy } from "../rankings/overall";
import { playerRanking, type RankedPlayer } from "../rankings/players";
import type { Faction } from "../world/factions";
import { backTo, goTo, skyOf, type ScreenOf } from "./screens";
import { coinsWord } from "./wallet";
import { factionWord, playerWord, spanWord } from "./words";

/** The lines head every page of the rows. */
interface Listing {
  lines: string[];
  rows: string[];
}

const only = (line: string): Listing => ({ lines: [line], rows: [] });

const hasMoney = ({ catalog, isMirror }: Visit) => catalog.settings.money.enabled && !isMirror;

function rowOf(visit: Visit, board: Board, who: string, place: number | null, score: number) {
  const figure = isInMoney(board)
    ? coinsWord(visit, score)
    : visit.t(`skyblock.rankings.scores.${board}`, { score });
  return `${place ? `${place}.` : "-"} ${who} · ${figure}`;
}

async function ofFactions(visit: Visit, board: FactionBoard): Promise<Listing> {
  const { t, context } = visit;
  const { settings } = await skyOf(visit);
  const { figures, weights, overall } = await factionRankings(
    context.db,
    settings,
    hasMoney(visit),
  );
  const row = (one: { faction: Faction; place: number | null; score: number }) =>
    rowOf(visit, board, factionWord(visit, one.faction), one.place, one.score);
  if (board !== "overall") return { lines: [], rows: rankingBy(figures, board).map(row) };
  if (weights.length === 0) return only(t("skyblock.rankings.noWeights"));

  const terms = weights.map(({ criterion, weight }) =>
    t("skyblock.rankings.term", { name: t(`skyblock.rankings.boards.${criterion}`), weight }),
  );
  const number = new Intl.NumberFormat(visit.locale);
  return {
    lines: [
      t("skyblock.rankings.scale", { scale: terms.join(" + ") }),
      ...(hasMoney(visit) ? [] : [`<gray>${t("skyblock.rankings.moneyOff")}`]),
    ],
    rows: overall.map(
      (one) =>
        `${row(one)} <gray>= ${one.parts.map(({ points }) => number.format(points)).join(" + ")}`,
    ),
  };
}

async function ofPlayers(visit: Visit, board: PlayerBoard): Promise<Listing> {
  const { t, context, player } = visit;
  const { ranking_size: size } = (await skyOf(visit)).settings;
  const { top, own, moreTied } = await playerRanking(context.db, board, size, player);
  if (top.length === 0) return only(t("skyblock.rankings.empty"));
  const row = (one: RankedPlayer, name = playerWord(one.player)) =>
    rowOf(visit, board, name, one.place, one.score);
  return {
    lines: [
      own
        ? `<yellow>${row(own, t("skyblock.rankings.you"))}`
        : `<gray>${t(`skyblock.rankings.unranked.${board}`)}`,
    ],
    rows: [
      ...top.map((one) => row(one)),
      ...(moreTied > 0 ? [`<gray>${t("skyblock.rankings.moreTied", { count: moreTied })}`] : []),
    ],
  };
}

async function listingOf(visit: Visit, board: Board): Promise<Listing> {
  const { t, context } = visit;
  if (isInMoney(board) && !hasMoney(visit)) return only(t("failure.money_disabled"));
  const at = await countedAt(context.db);
  if (!at) return only(t("skyblock.rankings.pending"));
  const listing = await (isOfPlayers(board) ? ofPlayers(visit, board) : ofFactions(visit, board));
  if (board === "bridges") return listing;
  const age =
    context.now().getTime() - at.getTime() < MINUTE_MS
      ? t("skyblock.rankings.justNow")
      : t("skyblock.rankings.menuAge", { duration: spanWord(visit, at) });
  return { ...listing, lines: [`<gray>${age}`, ...listing.lines] };
}

function titleOf({ t }: Visit, board: Board): string {
  const group = t(`skyblock.rankings.${isOfPlayers(board) ? "players" : "factions"}`);
  return `${group} · ${t(`skyblock.rankings.boards.${board}`)}`;
}

export const rankings: ScreenOf<"rankings"> = (visit) => ({
  title: visit.t("skyblock.rankings.title"),
  rows: openAmong(BOARDS, hasMoney(visit)).map((board) =>
    goTo(titleOf(visit, board), "ranking", { board }),
  ),
  buttons: [onSite(visit, "/skyblock/rankings"), backTo(visit, "world", {})],
});

export const ranking: ScreenOf<"ranking"> = async (visit, { board }) => {
  const { lines, rows } = await listingOf(visit, board);
  return {
    title: titleOf(visit, board),
    lines,
    rows: rows.map((label) => ({ label })),
    buttons: [onSite(visit, `/skyblock/rankings?board=${board}`), backTo(visit, "rankings", {})],
  };
};
