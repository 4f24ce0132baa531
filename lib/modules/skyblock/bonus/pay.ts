import { and, asc, gt, inArray, isNotNull, lte, or } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/module-kit/shared";
import { jobTurn, latestBelievable, lockPlayers, siteMode } from "@/module-kit/site";
import type { Context, Turn } from "@/module-kit/site";
import { payRewards } from "../rewards/pay";
import { skyblockSettings } from "../settings";
import { bonusAccounts } from "./tables";

const { player: playerColumn, owedSince } = bonusAccounts;
const owing = (players: readonly string[]) =>
  and(inArray(playerColumn, players), isNotNull(owedSince));

/** A time in the future was written while the clock was wrong, and is not waited for. */
const isOwedFor = (ms: number, now: Date) =>
  or(lte(owedSince, addMs(now, -ms)), gt(owedSince, latestBelievable(now)));

/** Moves what the players are owed to their claim boxes. They must be locked. */
export async function payOwedBonus(turn: Turn, players: readonly string[]): Promise<void> {
  const { tx } = turn;
  const accounts = await tx.select().from(bonusAccounts).where(owing(players));
  if (accounts.length === 0 || (await siteMode(tx)) === "mirror") return;
  await tx.update(bonusAccounts).set({ owed: {}, owedSince: null }).where(owing(players));
  await payRewards(
    turn,
    accounts.map(({ player, owed }) => ({ player, reward: { items: owed }, kind: "sky_bonus" })),
  );
}

const payNow = (context: Context, players: readonly string[]) =>
  jobTurn(context, async (turn) => {
    await lockPlayers(turn.tx, players);
    await payOwedBonus(turn, players);
  });

/** Call this before showing a player their claim box, so that it holds all they have earned. */
export async function collectBonus(
  context: Context,
  player: string,
  leastAgeMs = 0,
): Promise<void> {
  const isDue = and(owing([player]), isOwedFor(leastAgeMs, context.now()));
  if (await context.db.$count(bonusAccounts, isDue)) await payNow(context, [player]);
}

const PLAYERS_AT_ONCE = 200;

/** A payment is a line in the ledger, so what is owed builds up for a while before it is paid. */
export async function payDueBonuses(context: Context): Promise<void> {
  const { db, now } = context;
  const minutes = (await skyblockSettings(db)).bonus_pay_minutes;
  for (;;) {
    const due = await db
      .select({ player: playerColumn })
      .from(bonusAccounts)
      .where(isOwedFor(minutes * MINUTE_MS, now()))
      .orderBy(asc(owedSince))
      .limit(PLAYERS_AT_ONCE);
    if (due.length === 0 || (await siteMode(db)) === "mirror") return;
    await payNow(
      context,
      due.map(({ player }) => player),
    );
  }
}
