import { and, eq } from "drizzle-orm";
import { escapeMarkup, parseInput } from "@/module-kit/shared";
import { liveCatalog, requireServer, type Actor, type Context } from "@/module-kit/site";
import { awaitsReports } from "./advance-match";
import { hasWaitingCommands } from "./console-commands";
import { feedOf, type News } from "./feed";
import { MANIFEST } from "./manifest";
import { BINGO_ROUTES, type GameMatch } from "./protocol";
import { findMatch, IS_OPEN, playing, type Match } from "./store";
import { matches } from "./tables";
import { colorOf } from "./teams";
import { signed, wordingOf, type Wording } from "./wording";

/** After an outage, only this many of the latest announcements go to the chat. */
const MAX_ANNOUNCEMENTS = 20;
/** A server that first hears of a match under way announces only news more recent than this. */
const RECENT_MS = 30_000;
const PREFIX = "<gold><b>Bingo</b></gold> ";

const inColor = (team: number, text: string) =>
  `<${colorOf(team).game}>${escapeMarkup(text)}</${colorOf(team).game}>`;

function announcement(match: Match, words: Wording, news: News): string {
  const { team } = news.entry;
  const side = team && match.setup.teams.length > 0 ? `[${words.team(team)}] ` : "";
  const text = words.news(news);
  const points = news.points === undefined ? "" : ` <b>${signed(news.points)}</b>`;
  const isNamed = news.entry.player && news.kind !== "finished";
  return (
    PREFIX + (team ? inColor(team, (isNamed ? side : "") + text) : escapeMarkup(text)) + points
  );
}

function describe(match: Match, words: Wording, after: number, now: Date) {
  const { id, phase, round, setup, rounds, standings } = match;
  return {
    ...{ id, phase, round, size: setup.size },
    revision: match.record.at(-1)?.id ?? 0,
    pvpOff: setup.builtIn.includes("pvp_off"),
    keepInventory: setup.builtIn.includes("keep_inventory"),
    freshTerrain: setup.builtIn.includes("fresh_terrain"),
    rounds: setup.grids.length,
    squares: (setup.grids[round - 1] ?? []).map((square, at) => ({
      name: escapeMarkup(words.square(square)),
      items: "items" in square ? square.items : [],
      takenBy: rounds.at(-1)?.squares[at]?.map(({ team }) => team) ?? [],
    })),
    teams: standings.map(({ team, points }) => ({
      number: team,
      name: inColor(team, words.team(team)),
      color: colorOf(team).game,
      points,
      players: playing(match, team).map(({ uuid }) => uuid),
    })),
    announcements: feedOf(match)
      .filter(({ revision }) => revision > after)
      .filter(({ entry }) => after > 0 || now.getTime() - entry.at.getTime() < RECENT_MS)
      .slice(-MAX_ANNOUNCEMENTS)
      .map((news) => announcement(match, words, news)),
  } satisfies Partial<GameMatch>;
}

/**
 * Returns all that a game server needs to play its match. By asking, the server also declares that
 * it has nothing left to report.
 */
export async function readGameMatch({ db, now, siteUrl }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { match: id, after = 0 } = parseInput(BINGO_ROUTES.getBingoMatch.query, input);
  const which = id ? eq(matches.id, id) : IS_OPEN;
  const match = await findMatch(db, and(which, eq(matches.serverId, actor.id)) ?? which);
  if (!match) return { now: now().toISOString(), match: null };
  if (awaitsReports(match))
    await db.update(matches).set({ reportedRound: match.round }).where(eq(matches.id, match.id));
  const catalog = await liveCatalog(db);
  const locale = catalog.settings.web.language === "FR" ? "fr" : "en";
  const texts = Object.entries(MANIFEST.messages[locale].bingo.game).map(
    ([key, text]) => [key, escapeMarkup(text)] as const,
  );
  const view = {
    ...describe(match, wordingOf(match, catalog, locale), after, now()),
    commandsWaiting: await hasWaitingCommands(db, match.id),
    texts: { ...Object.fromEntries(texts), prefix: PREFIX, address: `${siteUrl}/bingo` },
  };
  return { now: now().toISOString(), match: view };
}
