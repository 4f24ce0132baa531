import { pruneImages } from "@/lib/art/images";
import { pruneExpiredTokens } from "@/lib/auth/sessions";
import { HOUR_MS } from "@/lib/base/time";
import { pruneRateLimits } from "@/lib/db/rate-limit";
import { pruneDeliveries } from "@/lib/deliveries/queue";
import { moduleJobs } from "@/lib/extension/jobs";
import { payWaitingGrants } from "@/lib/game/console-grants";
import { pruneNotifications } from "@/lib/inbox/inbox";
import { refreshLeaderboards } from "@/lib/leaderboards/refresh";
import { expireOffers } from "@/lib/market/close-offer";
import { refreshMirror } from "@/lib/mirror/refresh";
import { clockWatcher } from "@/lib/moderation/future-times";
import { announceNews } from "@/lib/news/announce";
import { pruneNews } from "@/lib/news/publish-news";
import { completeLuck } from "@/lib/progression/complete-luck";
import { pruneObjectives } from "@/lib/progression/objectives";
import { pushConfigs } from "@/lib/servers/push";
import type { Site } from "@/lib/site/site";
import { finishDueTrades } from "@/lib/trades/finish-trades";
import { runJobs, type Job } from "./run-jobs";

/** Every instance runs these. Each finds its work in the database, so a restart loses none. */
const JOBS: Job[] = [
  { doing: "watching the clock", everyMs: 1000, run: clockWatcher() },
  { doing: "pruning expired tokens", everyMs: HOUR_MS, run: pruneExpiredTokens },
  { doing: "pruning rate limits", everyMs: HOUR_MS, run: pruneRateLimits },
  { doing: "pruning the inboxes", everyMs: HOUR_MS, run: pruneNotifications },
  { doing: "returning expired offers", everyMs: 2000, run: expireOffers },
  { doing: "finishing trades", everyMs: 300, run: finishDueTrades },
  { doing: "paying waiting grants", everyMs: 5000, run: payWaitingGrants },
  { doing: "pushing the config", everyMs: 500, run: (site) => pushConfigs(site) },
  { doing: "refreshing the leaderboards", everyMs: 1000, run: refreshLeaderboards },
  { doing: "refreshing the mirror", everyMs: 2000, run: refreshMirror },
  { doing: "completing past luck", everyMs: HOUR_MS, run: completeLuck },
  { doing: "pruning past objectives", everyMs: HOUR_MS, run: pruneObjectives },
  { doing: "pruning unused images", everyMs: HOUR_MS, run: pruneImages },
  { doing: "pruning past deliveries", everyMs: HOUR_MS, run: pruneDeliveries },
  { doing: "pruning the news", everyMs: HOUR_MS, run: pruneNews },
];

const announcing = (webhook: string): Job => ({
  doing: "announcing on Discord",
  everyMs: 2000,
  run: (site) => announceNews(site, webhook),
});

/** Returns what stops the jobs and waits for those under way. */
export const startJobs = (site: Site, webhook: string | undefined) =>
  runJobs(site, [...JOBS, ...moduleJobs(site), ...(webhook ? [announcing(webhook)] : [])]);
