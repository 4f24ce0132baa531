import { announceOnSite, jobTurn, refreshTopic, type Context } from "@/module-kit/site";
import { markChanged } from "../store/changes";
import { oweToGame } from "../store/owed-news";
import { loadSky, lockSky, type Sky } from "../store/sky";
import { skyWorld } from "../tables";
import { beginSeasons } from "./begin";
import { currentSeason } from "./calendar";
import { planSeason } from "./plan";
import { pastSeasons } from "./tables";
import { SEASON_PAGE, seasonNews } from "./wording";

export const SEASON_TOPIC = "skyblock/season/current";

/** Far fewer than would fill one statement. */
const BATCH = 1000;

/** A site whose host was chosen before SkyBlock had seasons has none yet. */
export const isSeasonDue = ({ season, settings, hostId }: Sky, now: Date): boolean =>
  season ? planSeason(season, settings, now) !== undefined : hostId !== null;

/** Records the seasons that have ended, takes in a new length, and announces what is due. */
export async function keepSeasons(context: Context): Promise<void> {
  if (!isSeasonDue(await loadSky(context.db, context.now()), context.now())) return;
  await jobTurn(context, async (turn) => {
    const { tx, now } = turn;
    const sky = await lockSky(turn);
    if (!isSeasonDue(sky, now)) return;
    await markChanged(tx);
    await refreshTopic(tx, SEASON_TOPIC);
    const plan = sky.season && planSeason(sky.season, sky.settings, now);
    if (!plan) return beginSeasons(turn, sky);

    const { season, ended, news } = plan;
    for (let start = 0; start < ended.length; start += BATCH)
      await tx.insert(pastSeasons).values(ended.slice(start, start + BATCH));
    await tx.update(skyWorld).set({ season });
    if (!news) return;
    const current = currentSeason({ ...sky, season }, now);
    await announceOnSite(turn, seasonNews(news, current, now), SEASON_PAGE);
    await oweToGame(tx, news);
  });
}
