import { and, asc, desc, eq, inArray, lt, ne, or } from "drizzle-orm";
import { addMs, MINUTE_MS, parseInput } from "@/module-kit/shared";
import {
  requireServer,
  type Actor,
  type Context,
  type Db,
  type Turn,
  type Tx,
} from "@/module-kit/site";
import { BINGO_ROUTES } from "./protocol";
import { tellBoards, type Match } from "./store";
import { commands, matches } from "./tables";
import { PLAYERS_SELECTOR } from "./teams";

/** A command that has waited longer than this is skipped, because the players have moved on. */
const SHELF_LIFE_MS = 10 * MINUTE_MS;

const isWaiting = eq(commands.state, "waiting");

export async function queueCommands(
  { tx, now: createdAt }: Turn,
  { id: matchId, round, setup, serverId }: Match,
  moment: "round_start" | "round_end",
): Promise<void> {
  const fill = (text: string) =>
    text
      .replaceAll("%players%", PLAYERS_SELECTOR)
      .replaceAll("%round%", String(round))
      .replaceAll("%match%", String(matchId));
  const rows = setup.commands.flatMap(({ scenario, [moment]: texts }) =>
    texts.map((text) => ({ matchId, round, moment, scenario, text: fill(text), createdAt })),
  );
  if (moment === "round_end") {
    const isStart = and(eq(commands.matchId, matchId), eq(commands.moment, "round_start"));
    await tx.update(commands).set({ state: "skipped" }).where(and(isStart, isWaiting));
  }
  if (rows.length > 0 && serverId !== null) await tx.insert(commands).values(rows);
}

export const hasWaitingCommands = async (db: Db, matchId: number): Promise<boolean> =>
  (await db.$count(commands, and(eq(commands.matchId, matchId), isWaiting))) > 0;

export const commandsOf = (db: Db, matchId: number) =>
  db.select().from(commands).where(eq(commands.matchId, matchId)).orderBy(desc(commands.id));

const ofServer = (tx: Tx, serverId: number) =>
  inArray(
    commands.matchId,
    tx.select({ id: matches.id }).from(matches).where(eq(matches.serverId, serverId)),
  );

interface Staged {
  match: number;
  round: number;
}

/**
 * A round may start while its server is still asking for earlier commands. Its start commands must
 * wait until that server has seated the players, or `%players%` would match nobody.
 */
const isDueAt = ({ match, round }: Staged) =>
  or(
    ne(commands.moment, "round_start"),
    and(eq(commands.matchId, match), eq(commands.round, round)),
  );

async function claimNext(tx: Tx, serverId: number, claim: string, now: Date, staged?: Staged) {
  const [own, columns] = [ofServer(tx, serverId), { id: commands.id, text: commands.text }];
  const isClaimed = and(own, eq(commands.claim, claim), eq(commands.state, "sent"));
  const [again] = await tx.select(columns).from(commands).where(isClaimed);
  if (again) return again;
  const isStale = lt(commands.createdAt, addMs(now, -SHELF_LIFE_MS));
  await tx
    .update(commands)
    .set({ state: "skipped" })
    .where(and(own, isWaiting, isStale));
  const [next] = await tx
    .select(columns)
    .from(commands)
    .where(and(own, isWaiting, staged && isDueAt(staged)))
    .orderBy(asc(commands.id))
    .limit(1)
    .for("update");
  if (next) await tx.update(commands).set({ state: "sent", claim }).where(eq(commands.id, next.id));
  return next ?? null;
}

/**
 * Records the results of earlier commands, and hands the bridge the next one. Commands go out one
 * at a time, so a bridge that crashes loses at most one. A claimed command never returns to the
 * queue.
 */
export async function claimCommand({ db, now }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { claim, results, staged } = parseInput(BINGO_ROUTES.claimBingoCommands.body, input);
  return db.transaction(async (tx) => {
    for (const { id, result: state, reply } of results)
      await tx
        .update(commands)
        .set({ state, reply: reply.replaceAll("\0", "").toWellFormed() })
        .where(and(eq(commands.id, id), eq(commands.state, "sent"), ofServer(tx, actor.id)));
    const command = claim ? await claimNext(tx, actor.id, claim, now(), staged) : null;
    if (results.length > 0 || command) await tellBoards(tx);
    return { command };
  });
}
