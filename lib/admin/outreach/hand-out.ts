import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, inArray, or, sql } from "drizzle-orm";
import { requireCurrentIds } from "@/lib/content/config/versions";
import { loadGiftStacks } from "@/lib/core/announcements/gift-stacks";
import { giveaways } from "@/lib/core/announcements/tables";
import { notify } from "@/lib/core/inbox/notify";
import { jobTurn, type Turn } from "@/lib/core/ledger/command";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { assetIdOf, balances, MAX_BALANCE } from "@/lib/core/ledger/tables";
import { withholdNews } from "@/lib/core/news/announce";
import { news } from "@/lib/core/news/tables";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { players } from "@/lib/core/players/tables";
import { settle } from "@/lib/core/progression/settle";
import type { Stack } from "@/lib/platform/base/asset";
import { isRefusal } from "@/lib/platform/base/refusal";
import { workThrough } from "@/lib/platform/base/work-through";
import type { Context } from "@/lib/platform/db/context";
import { obstacleTo } from "./giveaways";
import { isRecipient } from "./recipients";

/** A purchase waits for a batch that holds its buyer or its seller, so batches are small. */
const PLAYERS_AT_ONCE = 100;

const isRunning = eq(giveaways.state, "running");

/** Leaves out a player whose vault cannot take the gift, who would block it for everyone else. */
async function withRoom({ tx }: Turn, uuids: string[], stacks: readonly Stack[]) {
  const overflows = stacks.map(({ asset, amount }) =>
    and(eq(balances.assetId, assetIdOf(asset)), gt(balances.amount, MAX_BALANCE - amount)),
  );
  const full = await tx
    .select({ player: balances.player })
    .from(balances)
    .where(and(inArray(balances.player, uuids), eq(balances.place, "vault"), or(...overflows)));
  return uuids.filter((uuid) => !full.some(({ player }) => player === uuid));
}

async function give(turn: Turn, giveaway: number, uuids: string[], stacks: readonly Stack[]) {
  const { tx, actor, now } = turn;
  const { operationIds } = await settle(
    turn,
    uuids.map((player) => ({
      kind: "giveaway",
      actor,
      player,
      moves: stacks.map((stack) => ({ from: source("grants"), to: vaultOf(player), ...stack })),
      detail: { giveaway },
    })),
  );
  await notify(
    turn,
    uuids.map((player, index) => ({ player, kind: "giveaway", operation: operationIds[index] })),
  );
  // A card may finish a collection for thousands of players, whose news would flood Discord.
  await withholdNews(tx, and(eq(news.announceAt, now), inArray(news.player, uuids)));
}

/** Serves the next players. Returns false if the gift is over, must wait, or is being served. */
async function serveBatch(turn: Turn, id: number, size: number): Promise<boolean> {
  const { tx, catalog } = turn;
  const isThis = eq(giveaways.id, id);
  const [giveaway] = await tx
    .select()
    .from(giveaways)
    .where(and(isThis, isRunning))
    .for("no key update", { skipLocked: true });
  if (!giveaway) return false;
  const { lastPlayer } = giveaway;
  const next = await tx
    .select({ uuid: players.uuid })
    .from(players)
    .where(and(isRecipient(giveaway), lastPlayer ? gt(players.uuid, lastPlayer) : undefined))
    .orderBy(players.uuid)
    .limit(size);
  const uuids = next.map(({ uuid }) => uuid);
  // A rename waits for these locks, so the names that are read after them stay true.
  await lockPlayers(tx, uuids);
  const { mirroring } = await requireCurrentIds(tx, catalog);
  const stacks = (await loadGiftStacks(tx, [id]))(id);
  if (obstacleTo(catalog, mirroring, stacks)) return false;

  const served = await withRoom(turn, uuids, stacks);
  await give(turn, id, served, stacks);
  const hasMore = uuids.length === size;
  await tx
    .update(giveaways)
    .set({
      lastPlayer: uuids.at(-1),
      reached: sql`${giveaways.reached} + ${served.length}`,
      state: hasMore ? "running" : "finished",
    })
    .where(isThis);
  return hasMore;
}

export const handOutBatch = (context: Context, id: number, size = PLAYERS_AT_ONCE) =>
  jobTurn(context, (turn) => serveBatch(turn, id, size)).catch((error: unknown) => {
    // This instance has yet to hear of a rename. It will have by the job's next run.
    if (isRefusal(error) && error.code === "config_changed") return false;
    throw error;
  });

/** Hands out the gifts under way, oldest first. It rests after each batch for as long as it took. */
export async function handOutGiveaways(context: Context, stopping?: AbortSignal): Promise<void> {
  const running = await context.db
    .select({ id: giveaways.id })
    .from(giveaways)
    .where(isRunning)
    .orderBy(giveaways.id);
  await workThrough(running, running.length, async ({ id }) => {
    while (!stopping?.aborted) {
      const startedMs = performance.now();
      if (!(await handOutBatch(context, id))) return;
      await sleep(performance.now() - startedMs);
    }
  });
}
