import { and, eq, isNotNull, lt, not, notExists } from "drizzle-orm";
import { addDays } from "@/module-kit/shared";
import {
  jobTurn,
  liveCatalog,
  lockPlayers,
  serverDayAt,
  type Context,
  type Turn,
} from "@/module-kit/site";
import { loadSky } from "../store/sky";
import { skyPlayers } from "../tables";
import { tasksOnOffer, type Rules } from "./draw";
import { drawHands, handKey, isAmongHands, type HandId } from "./hands";
import { prizeRoller } from "./prizes";
import { LATE_DAYS, taskKey } from "./quest";
import { IS_WAITING, quests, questTargets, type StoredQuest } from "./tables";

/** It keeps a statement well under PostgreSQL's limit of 65,535 values. */
const ROWS_PER_INSERT = 5000;
const PLAYERS_PER_TURN = 200;

async function recordTargets({ tx }: Turn, dealt: readonly StoredQuest[]): Promise<void> {
  const byKey = new Map(dealt.map((quest) => [`${quest.day} ${taskKey(quest)}`, quest]));
  // Two transactions that insert in the same order cannot deadlock.
  const rows = [...byKey]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, { day, type, target }]) => (target ? [{ day, type, target }] : []));
  if (rows.length > 0) await tx.insert(questTargets).values(rows).onConflictDoNothing();
}

/**
 * The quests of these hands, which it first stores if need be. From then on, nothing in the settings
 * changes them. The players must be locked, and no hand may be named twice.
 */
export async function dealHands(turn: Turn, sky: Rules, hands: readonly HandId[]) {
  const { tx, catalog } = turn;
  const stored = await tx.select().from(quests).where(isAmongHands(hands));
  const held = new Set(stored.map(handKey));
  const missing = hands.filter((hand) => !held.has(handKey(hand)));
  const drawn = await drawHands(tx, sky, catalog, missing);
  const roll = await prizeRoller(turn, drawn);
  const rows = drawn.map((quest) => ({ ...quest, prizes: roll(quest.prizes) }));
  const dealt: StoredQuest[] = [];
  while (rows.length > 0)
    dealt.push(...(await tx.insert(quests).values(rows.splice(0, ROWS_PER_INSERT)).returning()));
  await recordTargets(turn, dealt);
  return [...stored, ...dealt];
}

const today = async ({ db, now }: Context) =>
  serverDayAt(await liveCatalog(db, now()), now()).start;

/**
 * Stores today's quests of everyone who has a faction, whether or not they play. What a player has
 * only looked at is thus fixed too, and tomorrow's draw knows what to avoid.
 */
export async function dealQuests(context: Context): Promise<void> {
  const { db, now } = context;
  const day = await today(context);
  const hand = db
    .select()
    .from(quests)
    .where(and(eq(quests.day, day), eq(quests.player, skyPlayers.player)));
  const undealt = await db
    .select({ player: skyPlayers.player })
    .from(skyPlayers)
    .where(and(isNotNull(skyPlayers.faction), notExists(hand)));
  if (undealt.length === 0) return;
  const sky = await loadSky(db, now());
  if (tasksOnOffer(sky).length === 0) return;
  while (undealt.length > 0) {
    const players = undealt.splice(0, PLAYERS_PER_TURN).map(({ player }) => player);
    await jobTurn(context, async (turn) => {
      await lockPlayers(turn.tx, players);
      await dealHands(
        turn,
        sky,
        players.map((player) => ({ player, day })),
      );
    });
  }
}

/**
 * Deletes old quests, except those that wait to be claimed. Their days are over for late work too,
 * with a margin for a change of time zone, so none can be dealt and paid again.
 */
export async function pruneQuests(context: Context): Promise<void> {
  const oldest = addDays(await today(context), -LATE_DAYS - 2);
  await context.db.delete(quests).where(and(lt(quests.day, oldest), not(IS_WAITING)));
  await context.db.delete(questTargets).where(lt(questTargets.day, oldest));
}
