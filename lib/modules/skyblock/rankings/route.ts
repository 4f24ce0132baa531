import { z } from "zod";
import { parseInput, uuidField, type Route } from "@/module-kit/shared";
import {
  liveCatalog,
  requireAsset,
  requireOwnGame,
  shownName,
  type Context,
} from "@/module-kit/site";
import { hasCoins } from "../rewards/wallets";
import { skyblockSettings } from "../settings";
import { FACTIONS } from "../world/factions";
import { BOARDS, CRITERIA, isInMoney, isOfPlayers } from "./boards";
import { countedAt, factionRankings } from "./factions";
import { rankingBy } from "./overall";
import { playerRanking, type RankedPlayer } from "./players";

const query = z.object({
  board: z.enum(BOARDS).default("overall"),
  player: uuidField.optional().describe("Also gives this player's row, as `own`."),
});

const part = z.object({
  criterion: z.enum(CRITERIA),
  weight: z.number(),
  figure: z.number(),
  points: z.number(),
});

const row = z.object({
  place: z.int().nullable().describe("Equal scores share a place. A score of 0 has none."),
  score: z.number().describe("In cents for `wealth` and `coins`."),
  faction: z.enum(FACTIONS),
  player: z.object({ uuid: z.string(), name: z.string() }).optional(),
  parts: z.array(part).optional().describe("For `overall`. Their points add up to the score."),
});

const answer = z.object({
  countedAt: z.iso.datetime().nullable().describe("Null until the first count."),
  rows: z.array(row),
  own: row.optional(),
});

export const RANKING_ROUTES = {
  getSkyblockRanking: {
    method: "GET",
    path: "/skyblock/rankings",
    summary: "Read a ranking of the factions or of the players, as the site shows it.",
    query,
    answer,
    refusals: ["money_disabled", "mirror_mode"],
  },
} as const satisfies Record<string, Route>;

const playerRow = ({ place, score, faction, player }: RankedPlayer) => ({
  place,
  score,
  faction,
  player: { uuid: player.uuid, name: shownName(player) },
});

export async function readRanking(
  { db, now }: Context,
  given: unknown,
): Promise<z.output<typeof answer>> {
  const { board, player } = parseInput(query, given);
  const [catalog, settings] = [await liveCatalog(db, now()), await skyblockSettings(db)];
  if (isInMoney(board)) {
    requireAsset(catalog, "money");
    await requireOwnGame(db);
  }
  const age = { countedAt: (await countedAt(db))?.toISOString() ?? null };
  if (isOfPlayers(board)) {
    const { top, own } = await playerRanking(db, board, settings.ranking_size, player);
    return { ...age, rows: top.map(playerRow), ...(own && { own: playerRow(own) }) };
  }
  const { figures, overall } = await factionRankings(db, settings, await hasCoins(db, catalog));
  return { ...age, rows: board === "overall" ? overall : rankingBy(figures, board) };
}
