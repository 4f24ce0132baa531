import { keepTotals } from "@/lib/admin/dashboard/keep-totals";
import { recentFlagCount } from "@/lib/admin/moderation/flag-count";
import { clockWatcher } from "@/lib/admin/moderation/future-times";
import { handOutGiveaways } from "@/lib/admin/outreach/hand-out";
import { saveActivity } from "@/lib/core/activity/record-activity";
import { pruneAnnouncements } from "@/lib/core/announcements/queries";
import { pruneImages } from "@/lib/core/art/images";
import { pruneExpiredTokens } from "@/lib/core/auth/sessions";
import { renewCensus } from "@/lib/core/binder/census";
import { pruneDeliveries } from "@/lib/core/deliveries/queue";
import { pruneNotifications } from "@/lib/core/inbox/inbox";
import { moduleJobs } from "@/lib/core/module-api/jobs";
import { announceNews } from "@/lib/core/news/announce";
import { pruneNews } from "@/lib/core/news/publish-news";
import { completeLuck } from "@/lib/core/progression/complete-luck";
import { pruneObjectives } from "@/lib/core/progression/objectives";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { expireOffers } from "@/lib/features/market/close-offer";
import { salesFigures } from "@/lib/features/market/sales-figures";
import { calendarWatcher } from "@/lib/features/shop/watch-calendar";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { payWaitingGrants } from "@/lib/link/game-commands/console-grants";
import { pushConfigs } from "@/lib/link/servers/push";
import { HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { pruneRateLimits } from "@/lib/platform/db/rate-limit";
import type { Site } from "@/lib/platform/site/site";
import { refreshMirror } from "@/lib/tcg-plugin/mirror/refresh";
import { runJobs, type Job } from "./run-jobs";

/** Every instance runs these. Each finds its work in the database, so a restart loses none. */
const JOBS: Job[] = [
  { doing: "watching the clock", everyMs: 1000, run: clockWatcher() },
  { doing: "watching the calendar", everyMs: 1000, run: calendarWatcher() },
  { doing: "pruning expired tokens", everyMs: HOUR_MS, run: pruneExpiredTokens },
  { doing: "pruning rate limits", everyMs: HOUR_MS, run: pruneRateLimits },
  { doing: "pruning the inboxes", everyMs: HOUR_MS, run: pruneNotifications },
  { doing: "returning expired offers", everyMs: 2000, run: expireOffers },
  { doing: "closing auctions", everyMs: 1000, run: closeAuctions },
  { doing: "finishing trades", everyMs: 300, run: finishDueTrades },
  { doing: "paying waiting grants", everyMs: 5000, run: payWaitingGrants },
  { doing: "pushing the config", everyMs: 500, run: (site) => pushConfigs(site) },
  { doing: "refreshing the leaderboards", everyMs: 1000, run: refreshLeaderboards },
  { doing: "saving the players' activity", everyMs: 20_000, run: saveActivity },
  { doing: "keeping the daily totals", everyMs: 10_000, run: keepTotals },
  { doing: "counting the flags", everyMs: MINUTE_MS, run: recentFlagCount.renew },
  { doing: "counting the cards", everyMs: MINUTE_MS, run: renewCensus },
  { doing: "working out the prices", everyMs: 10_000, run: salesFigures.renew },
  { doing: "refreshing the mirror", everyMs: 2000, run: refreshMirror },
  { doing: "completing past luck", everyMs: HOUR_MS, run: completeLuck },
  { doing: "pruning past objectives", everyMs: HOUR_MS, run: pruneObjectives },
  { doing: "pruning unused images", everyMs: HOUR_MS, run: pruneImages },
  { doing: "pruning past deliveries", everyMs: HOUR_MS, run: pruneDeliveries },
  { doing: "pruning the news", everyMs: HOUR_MS, run: pruneNews },
  { doing: "pruning the announcements", everyMs: HOUR_MS, run: pruneAnnouncements },
  { doing: "announcing on Discord", everyMs: 2000, run: announceNews },
  { doing: "handing out gifts", everyMs: 1000, run: handOutGiveaways },
];

/** Returns a function that stops the jobs and waits for those under way. */
export const startJobs = (site: Site) => runJobs(site, [...JOBS, ...moduleJobs(site)]);
