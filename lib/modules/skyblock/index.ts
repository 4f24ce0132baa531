import type { Module } from "@/module-kit/site";
import { ACTIVITY_ROUTES } from "./activity/protocol";
import { concernsOfSky } from "./admin/concerns";
import { payDueBonuses } from "./bonus/pay";
import { DISPLAY_ROUTES } from "./display/protocol";
import { SKYBLOCK_FILE } from "./file";
import { rescoreIslands } from "./levels/rescore";
import { PLUGIN_ROUTES } from "./link/plugin-routes";
import { forgetTravels, warnOfIslands } from "./link/switching";
import { MANIFEST } from "./manifest";
import { menu } from "./menu";
import { MILESTONE_ROUTES } from "./milestones/route";
import { SKYBLOCK_ROUTES } from "./protocol";
import { QUEST_JOBS } from "./quests/jobs";
import { refreshRankings } from "./rankings/refresh";
import { RANKING_ROUTES } from "./rankings/route";
import { CREDITS_LOOKS, describeCredits } from "./rewards/credits";
import { explainReward } from "./rewards/explain";
import { grantLateCoins } from "./rewards/starting-coins";
import { keepSeasons } from "./seasons/job";
import { closeDueWar } from "./war/record";
import { WAR_ROUTES } from "./war/routes";
import { limitsOf } from "./world/limits";

export const skyblock: Module<typeof MANIFEST> = {
  ...MANIFEST,
  pages: [
    { href: "/skyblock", menu: "site" },
    { href: "/admin/skyblock", menu: "admin" },
    { href: "/staff/skyblock", menu: "staff" },
  ],
  menu,
  files: [SKYBLOCK_FILE],
  routes: {
    ...SKYBLOCK_ROUTES,
    ...ACTIVITY_ROUTES,
    ...PLUGIN_ROUTES,
    ...MILESTONE_ROUTES,
    ...RANKING_ROUTES,
    ...WAR_ROUTES,
    ...DISPLAY_ROUTES,
  },
  describeAsset: describeCredits,
  assetLooks: CREDITS_LOOKS,
  explainOperation: explainReward,
  offWarning: warnOfIslands,
  onSwitch: forgetTravels,
  jobs: [
    { doing: "paying SkyBlock's production bonus", everyMs: 60_000, run: payDueBonuses },
    { doing: "paying SkyBlock's starting coins", everyMs: 30_000, run: grantLateCoins },
    { doing: "applying SkyBlock's settings to its islands", everyMs: 3000, run: rescoreIslands },
    ...QUEST_JOBS,
    { doing: "keeping SkyBlock's seasons", everyMs: 5000, run: keepSeasons },
    { doing: "closing SkyBlock's war", everyMs: 3000, run: closeDueWar },
    { doing: "counting SkyBlock's rankings", everyMs: 10_000, run: refreshRankings },
  ],
  concerns: concernsOfSky,
  caveats: {
    title: "skyblock.limits.title",
    lead: "skyblock.limits.intro",
    items: limitsOf({ hasWorldGuard: false, capabilities: [] }).map(
      (limit) => `skyblock.limits.${limit}` as const,
    ),
  },
};
