import { announceInGame, jobTurn, type Context } from "@/module-kit/site";
import { currentSeason } from "../seasons/calendar";
import { isSeasonDue } from "../seasons/job";
import { SEASON_PAGE, seasonNews } from "../seasons/wording";
import { lockSky } from "../store/sky";
import { skyWorld } from "../tables";
import { currentWar } from "../war/current";
import { isPeaceDue } from "../war/record";
import { WAR_PAGE, warNews } from "../war/wording";

/**
 * Call this when the host has just shown that its game is running. A line of chat is offered for ten
 * minutes only, so one that was posted during an outage could be lost. Each line tells how things
 * stand now, and stands for all those on its subject that were missed.
 */
export const tellOwedNews = (context: Context): Promise<void> =>
  jobTurn(context, async (turn) => {
    const { tx, now } = turn;
    const sky = await lockSky(turn);
    // A job is about to add something newer, so the next call has the right words.
    if (isSeasonDue(sky, now) || isPeaceDue(sky, now)) return;
    const news = (["season", "warning"] as const).find((one) => sky.owedNews.includes(one));
    if (news)
      await announceInGame(turn, seasonNews(news, currentSeason(sky, now), now), SEASON_PAGE);
    if (sky.owedNews.includes("war"))
      await announceInGame(turn, warNews(currentWar(sky, now), now), WAR_PAGE);
    await tx.update(skyWorld).set({ owedNews: [] });
  });
