import { eq, isNull } from "drizzle-orm";
import { parseInput } from "@/module-kit/shared";
import { gameServers, refreshServerPages, requireModule, requireServer } from "@/module-kit/site";
import type { Actor, Context, Tx } from "@/module-kit/site";
import { SKYBLOCK_ROUTES } from "../protocol";
import { beginSeasons } from "../seasons/begin";
import { CAN_HOST } from "../store/availability";
import { markChanged } from "../store/changes";
import { loadSky, lockSky } from "../store/sky";
import { skyServers, skyWorld } from "../tables";
import { tellOwedNews } from "./tell-news";

/** A world keeps SkyBlock's dimensions for good, so among several servers an admin must choose. */
const isOnlyServer = async (tx: Tx) =>
  (await tx.$count(gameServers, isNull(gameServers.revokedAt))) === 1;

/** Returns the host's id. It is this server's, unless another was quicker. */
async function offerToHost(turn: { tx: Tx; now: Date }, serverId: number): Promise<number> {
  const sky = await lockSky(turn);
  if (sky.hostId !== null) return sky.hostId;
  await beginSeasons(turn, sky);
  await turn.tx.update(skyWorld).set({ hostId: serverId });
  await markChanged(turn.tx);
  await refreshServerPages(turn.tx);
  return serverId;
}

export async function recordStatus(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  requireModule(context.db, "skyblock");
  const said = parseInput(SKYBLOCK_ROUTES.skyblockStatus.body, input);
  const { readiness, hasWorldGuard } = said;
  const now = context.now();
  const sky = await loadSky(context.db, now);
  let { hostId } = sky;
  // The bridge sends no status while its game is down.
  if (hostId === actor.id && sky.owedNews.length > 0) await tellOwedNews(context);

  return context.db.transaction(async (tx) => {
    if (hostId === null && CAN_HOST.includes(readiness) && (await isOnlyServer(tx)))
      hostId = await offerToHost({ tx, now }, actor.id);
    const [last] = await tx.select().from(skyServers).where(eq(skyServers.serverId, actor.id));
    const detail = said.detail?.trim() ? said.detail : null;
    const savedAt = said.savedAt
      ? new Date(Math.min(Math.max(Date.parse(said.savedAt), 0), now.getTime()))
      : last?.savedAt;
    const set = { readiness, detail, hasWorldGuard, reportedAt: now, savedAt };
    await tx
      .insert(skyServers)
      .values({ serverId: actor.id, ...set })
      .onConflictDoUpdate({ target: skyServers.serverId, set });

    const isHost = hostId === actor.id;
    const isNews =
      last?.readiness !== readiness ||
      last.detail !== detail ||
      last.hasWorldGuard !== hasWorldGuard;
    if (isNews) await refreshServerPages(tx);
    return { isHost };
  });
}
