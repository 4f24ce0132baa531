import { announceOnSite, jobTurn, refreshTopic, type Context, type Turn } from "@/module-kit/site";
import { markChanged } from "../store/changes";
import { oweToGame } from "../store/owed-news";
import { loadSky, lockSky, type Sky } from "../store/sky";
import { skyWorld, type StoredWar } from "../tables";
import { currentWar } from "./current";
import { WAR_PAGE, warNews } from "./wording";

export const WAR_TOPIC = "skyblock/war/latest";

/** Stores a war that opens or closes, and announces it. Call `lockSky` first. */
export async function recordWar(turn: Turn, war: StoredWar): Promise<void> {
  const { tx, now } = turn;
  await tx.update(skyWorld).set({ war });
  await markChanged(tx);
  await refreshTopic(tx, WAR_TOPIC);
  await announceOnSite(turn, warNews(currentWar({ war }, now), now), WAR_PAGE);
  await oweToGame(tx, "war");
}

/** Whether a war's time is up, and nobody has been told. */
export const isPeaceDue = (sky: Sky, now: Date): boolean =>
  sky.war?.isClosed === false && !currentWar(sky, now);

export async function announcePeaceIfDue(turn: Turn, sky: Sky): Promise<void> {
  if (sky.war && isPeaceDue(sky, turn.now)) await recordWar(turn, { ...sky.war, isClosed: true });
}

export async function closeDueWar(context: Context): Promise<void> {
  if (!isPeaceDue(await loadSky(context.db, context.now()), context.now())) return;
  await jobTurn(context, async (turn) => announcePeaceIfDue(turn, await lockSky(turn)));
}

/** For when SkyBlock is turned off. The job announces the end once it is on again. */
export async function stopWar({ tx, now }: Pick<Turn, "tx" | "now">, sky: Sky): Promise<void> {
  if (sky.war && currentWar(sky, now))
    await tx.update(skyWorld).set({ war: { ...sky.war, endsAt: now.toISOString() } });
}
