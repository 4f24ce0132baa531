import { eq, inArray } from "drizzle-orm";
import { jobTurn, notify, refreshTopic, sha256, type Context, type Turn } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { ladderOf } from "../milestones/ladder";
import type { Counts } from "../scoring/values";
import { markChanged } from "../store/changes";
import { loadSky, lockSky, type Sky } from "../store/sky";
import { islands, members, skyWorld, type Island } from "../tables";
import { recordHistory } from "./history";
import { standingOf } from "./standing";

const hashOf = (settings: SkyblockSettings) => sha256(JSON.stringify(settings));

/** Far fewer than would fill one statement. */
const BATCH = 500;

/** Each of `risen` has its new level, and still the best level that it had before. */
async function announceLevels(turn: Turn, { settings }: Sky, risen: readonly Island[]) {
  if (risen.length === 0) return;
  const ladder = ladderOf(settings);
  const news = new Map(
    risen.map(({ id, level, bestLevel }) => {
      const hasMilestone = ladder.some((rung) => rung > bestLevel && rung <= level);
      return [id, { kind: hasMilestone ? "sky_milestone" : "sky_level", amount: level }] as const;
    }),
  );
  const told = await turn.tx
    .select()
    .from(members)
    .where(inArray(members.islandId, [...news.keys()]));
  await notify(
    turn,
    told.flatMap(({ player, islandId }) => {
      const notice = news.get(islandId);
      return notice ? { player, ...notice } : [];
    }),
  );
}

/** Works out these islands' points, levels, zones and anchors from their counts, and stores them. */
export async function rescore(turn: Turn, sky: Sky, rows: readonly Island[]): Promise<void> {
  const { tx } = turn;
  const [scored, risen, changed]: [Island[], Island[], number[]] = [[], [], []];
  for (const was of rows) {
    const standing = standingOf(was, sky.settings, sky.layout);
    const { points, level, zoneSide, anchors } = standing;
    const mattersInGame =
      level !== was.level || zoneSide !== was.zoneSide || anchors !== was.anchors;
    if (!mattersInGame && points === was.points) continue;
    const bestLevel = Math.max(was.bestLevel, level);
    await tx
      .update(islands)
      .set({ ...standing, bestLevel })
      .where(eq(islands.id, was.id));
    scored.push({ ...was, ...standing });
    if (level > was.bestLevel) risen.push({ ...was, ...standing });
    if (mattersInGame) changed.push(was.id);
    else await refreshTopic(tx, `skyblock/island/${was.id}`);
  }
  if (scored.length === 0) return;
  await recordHistory(turn, scored);
  await announceLevels(turn, sky, risen);
  if (changed.length > 0) await markChanged(tx, { islands: changed });
  // An instance can be a moment behind the others' settings. The job then has to start again.
  if (sky.scoringHash !== hashOf(sky.settings))
    await tx.update(skyWorld).set({ scoringHash: null });
}

/** Replaces an island's counts, and updates all that follows from them. Call `lockSky` first. */
export async function recordCounts(turn: Turn, sky: Sky, island: Island, counts: Counts) {
  await turn.tx.update(islands).set({ counts }).where(eq(islands.id, island.id));
  if (island.status !== "kept") await rescore(turn, sky, [{ ...island, counts }]);
}

/**
 * Applies new settings to every island, from the stored counts. It is a job, so that it also follows
 * a rollback of the config, and settings that were published while the module was off.
 */
export async function rescoreIslands(context: Context): Promise<void> {
  const { scoringHash, settings, isLayoutFrozen } = await loadSky(context.db, context.now());
  if (!isLayoutFrozen || scoringHash === hashOf(settings)) return;
  await jobTurn(context, async (turn) => {
    const sky = await lockSky(turn);
    const rows = await turn.tx
      .select()
      .from(islands)
      .where(inArray(islands.status, ["building", "ready"]));
    for (let start = 0; start < rows.length; start += BATCH)
      await rescore(turn, sky, rows.slice(start, start + BATCH));
    await turn.tx.update(skyWorld).set({ scoringHash: hashOf(sky.settings) });
  });
}
