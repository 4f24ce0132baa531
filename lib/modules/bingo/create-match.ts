import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { assetField, Refusal, type Asset } from "@/module-kit/shared";
import {
  adminCommandOf,
  assets,
  gameServers,
  pluginInCharge,
  requireCurrentIds,
  unknownAsset,
  type Turn,
  type Tx,
} from "@/module-kit/site";
import type { BingoFile } from "./file";
import * as limit from "./limits";
import { plainLine } from "./plain-line";
import { liveBingoFile, namesOf, poolsOf, type Pool } from "./pools";
import { requirePrize } from "./prizes";
import { BUILT_IN_SCENARIOS, type CommandSet, type Setup, type Square } from "./record";
import { drawGrids } from "./rules";
import { append } from "./store";
import { matches } from "./tables";

const request = z.object({
  title: plainLine(limit.MAX_TITLE_LENGTH).default(""),
  server: z
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .nullable()
    .default(null),
  pool: z.string().max(100),
  size: z.int().min(1).max(limit.MAX_SIZE),
  rounds: z.int().min(1).max(limit.MAX_ROUNDS).default(1),
  roundMinutes: z.int().min(0).max(limit.MAX_ROUND_MINUTES).default(30),
  breakSeconds: z.int().min(limit.MIN_BREAK_SECONDS).max(limit.MAX_BREAK_SECONDS).default(60),
  teams: z.array(plainLine(limit.MAX_TEAM_NAME_LENGTH)).max(limit.MAX_TEAMS).default([]),
  teamSize: z.int().min(1).max(limit.MAX_TEAM_SIZE).default(4),
  lateJoin: z.boolean().default(false),
  builtIn: z.array(z.enum(BUILT_IN_SCENARIOS)).max(BUILT_IN_SCENARIOS.length).default([]),
  scenarios: z.array(z.string().max(100)).max(50).default([]),
  prizes: z
    .array(
      z.object({
        place: z.int().min(1).max(limit.MAX_SOLO_PLAYERS),
        asset: assetField,
        amount: z.int().min(1).max(limit.MAX_PRIZE_AMOUNT),
      }),
    )
    .max(limit.MAX_PRIZES)
    .default([]),
});

export type MatchRequest = z.input<typeof request>;

async function idFinder(tx: Tx, names: Asset[]): Promise<(asset: Asset) => number> {
  const rows = await tx.select().from(assets).where(inArray(assets.name, names));
  return (asset) => {
    const row = rows.find(({ name }) => name === asset);
    if (!row) throw unknownAsset(asset);
    return row.id;
  };
}

async function gridsFrom(turn: Turn, pool: Pool, size: number, count: number): Promise<Square[][]> {
  if (pool.choices.length < size * size)
    throw new Refusal("bingo_small_pool", `The pool has only ${pool.choices.length} entries.`);
  if (pool.kind === "items") return drawGrids(turn.random, pool.choices, size, count);
  const grids = drawGrids(turn.random, pool.choices, size, count);
  const idOf = await idFinder(turn.tx, grids.flat());
  return grids.map((grid) => grid.map((asset) => ({ assetId: idOf(asset) })));
}

function commandSets({ hooks, scenarios }: BingoFile, chosen: readonly string[]): CommandSet[] {
  const sets = [...new Set(chosen)].map((scenario) => {
    const found = Object.hasOwn(scenarios, scenario) ? scenarios[scenario] : undefined;
    if (!found) throw new Refusal("not_found", `bingo.yml has no scenario "${scenario}".`);
    const { round_start, round_end } = found;
    return { scenario, names: namesOf(found, scenario), round_start, round_end };
  });
  return [{ scenario: "", ...hooks }, ...sets];
}

async function requireServerFor(tx: Tx, pool: Pool, id: number | null): Promise<void> {
  if (id === null && pool.kind === "cards") return;
  const isUsable = and(isNull(gameServers.removedAt), isNull(gameServers.revokedAt));
  if (id === null || !(await tx.$count(gameServers, and(eq(gameServers.id, id), isUsable))))
    throw new Refusal("unknown_server", "Choose the game server that the match is played on.");
}

/** Draws every round's grid now. Each stays hidden until its round starts. */
export const createMatch = adminCommandOf("bingo", {
  name: "bingo-match",
  input: request,
  async run(turn, { server: serverId, pool: poolId, rounds, scenarios, prizes, ...given }, { db }) {
    const { tx, catalog, now } = turn;
    const { mirroring: isMirror } = await requireCurrentIds(tx, catalog);
    const file = await liveBingoFile(db);
    const pool = poolsOf(catalog, file).find(({ id }) => id === poolId);
    if (!pool) throw new Refusal("not_found", `There is no pool "${poolId}".`);
    if (isMirror && pool.kind === "cards") throw pluginInCharge();
    await requireServerFor(tx, pool, serverId);
    for (const { asset } of prizes) requirePrize(turn, asset, isMirror);
    const idOf = await idFinder(
      tx,
      prizes.map(({ asset }) => asset),
    );
    const setup: Setup = {
      ...given,
      kind: pool.kind,
      grids: await gridsFrom(turn, pool, given.size, rounds),
      commands: commandSets(file, scenarios),
      prizes: prizes.map(({ asset, ...prize }) => ({ ...prize, assetId: idOf(asset) })),
    };
    const [created] = await tx
      .insert(matches)
      .values({ setup, serverId, createdAt: now })
      .onConflictDoNothing()
      .returning({ id: matches.id });
    if (!created) throw new Refusal("bingo_match_open", "End or cancel the open match first.");
    await append(turn, { ...created, round: 0 }, [{ kind: "created" }]);
    return created;
  },
});
