import { createMatch, type MatchRequest } from "@/lib/modules/bingo/create-match";
import { chooseTeam } from "@/lib/modules/bingo/join-team";
import { openMatch, pastMatches } from "@/lib/modules/bingo/queries";
import { recordBingoEvents } from "@/lib/modules/bingo/record-events";
import { runMatch } from "@/lib/modules/bingo/run-match";
import { asPlayer, castMember, once, OPERATOR, seededRandom } from "@/module-kit/demo";
import { addMs, DAY_MS, MINUTE_MS } from "@/module-kit/shared";
import { liveCatalog, siteMode, type Actor, type Context } from "@/module-kit/site";

/**
 * The first four players are online, each in a different team. The visitor is not among them, and
 * can choose a team.
 */
const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8].map(castMember);
const TEAMS = ["", "", "", ""];

interface Script {
  request: Omit<MatchRequest, "server">;
  startedAgoMs: number;
  playedMs: number;
  /** The chance, in percent, that a team has a square. */
  luck: number;
}

/**
 * Plays a match in the past, by running the real commands with the clock set back. Returns a
 * function that ends the match.
 */
async function stageMatch(site: Context, server: Actor & { kind: "server" }, script: Script) {
  const { request, startedAgoMs, playedMs, luck } = script;
  const start = addMs(site.now(), -startedAgoMs);
  const random = seededRandom(`bingo ${request.title}`);
  const before = { ...site, random, now: () => start };
  const after = { ...site, random, now: () => addMs(start, playedMs) };
  const setup = { ...request, server: server.id, teams: TEAMS };
  const { id: match } = await createMatch(before, once(OPERATOR), setup);
  for (const [index, { uuid }] of PLAYERS.entries())
    await chooseTeam(before, asPlayer(uuid), uuid, { match, team: 1 + (index % TEAMS.length) });
  await runMatch(before, once(OPERATOR), { match, round: 0, order: "start" });

  const eventBy = (index: number) => ({
    ...{ id: crypto.randomUUID(), match, round: 1, player: PLAYERS[index]?.uuid },
    at: addMs(start, 20_000 + random(playedMs - 20_000)).toISOString(),
  });
  const finds = Array.from({ length: request.size ** 2 }, (_, square) =>
    TEAMS.flatMap((_name, team) =>
      random(100) < luck
        ? { type: "item", square, ...eventBy(team + TEAMS.length * random(2)) }
        : [],
    ),
  );
  const deaths = [2, 5].map((index) => ({ type: "death", ...eventBy(index) }));
  const events = [...finds.flat(), ...deaths].sort((a, b) => a.at.localeCompare(b.at));
  await recordBingoEvents(after, server, { events });
  return () => runMatch(after, once(OPERATOR), { match, round: 1, order: "end" });
}

/** Starts a sample match unless one is open. If there is no past match, it creates one first. */
export async function stageMatches(site: Context, server: Actor & { kind: "server" }) {
  const { db } = site;
  if (await openMatch(db)) return;
  const [pack] = (await siteMode(db)) === "mirror" ? [] : (await liveCatalog(db)).packs.values();
  const prizes = pack
    ? [3, 1].map((amount, at) => ({ place: at + 1, asset: pack.asset, amount }))
    : [];
  const common = { builtIn: ["pvp_off", "keep_inventory"], lateJoin: true, prizes } as const;
  await db.transaction(async () => {
    if ((await pastMatches(db)).pages === 0) {
      const end = await stageMatch(site, server, {
        request: {
          ...common,
          builtIn: [],
          title: "Bingo express",
          pool: "pool:expedition",
          size: 3,
        },
        ...{ startedAgoMs: 6 * DAY_MS, playedMs: 27 * MINUTE_MS, luck: 90 },
      });
      await end();
    }
    await stageMatch(site, server, {
      request: {
        ...{ ...common, builtIn: [...common.builtIn], scenarios: ["night_vision"] },
        ...{ title: "Grand Bingo", pool: "pool:first_day", size: 5, rounds: 3, roundMinutes: 45 },
      },
      ...{ startedAgoMs: 6 * MINUTE_MS, playedMs: 6 * MINUTE_MS, luck: 30 },
    });
  });
}
