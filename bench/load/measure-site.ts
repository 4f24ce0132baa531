import { buildSite } from "@/bin/checkout";
import type { CleanUp } from "@/cli/clean-up";
import { interruptible } from "../interruptible";
import type { Results } from "../measure";
import { scaled, USUAL } from "../world/people";
import { startBaseline } from "./baseline";
import { browserRatios } from "./browser";
import { drive, ratioOf, summarise, type Workload } from "./drive";
import { overload } from "./overload";
import {
  avatars,
  binder,
  dashboard,
  emptyPage,
  forPlayers,
  forVisitors,
  framePage,
  leaderboard,
  market,
  missesOf,
  playerSearch,
  staffLog,
} from "./pages";
import { peakMegabytes } from "./processes";
import { firstLoadJs } from "./scripts";
import { checkLedgerOf, openStage, startCluster, type Stage } from "./stage";
import { liveStreams } from "./streams";
import { emptyHandler, killEvents, purchase } from "./writes";

const PAGE_BASELINE = ["emptyPage", emptyPage] as const;

/**
 * The workloads of a group take turns. Those that rely on the cache are in groups apart, so that
 * one's deals and misses do not empty it for another. Purchases come last, as they empty the market.
 */
const GROUPS = [
  {
    baseline: PAGE_BASELINE,
    workloads: {
      binderVisitors: forVisitors(binder),
      marketVisitors: forVisitors(market),
      leaderboardVisitors: forVisitors(leaderboard),
    },
  },
  { baseline: PAGE_BASELINE, workloads: { binderPage: forPlayers(binder) } },
  {
    baseline: PAGE_BASELINE,
    workloads: {
      marketPage: forPlayers(market),
      leaderboardPage: forPlayers(leaderboard),
      binderMisses: missesOf(binder),
      marketMisses: missesOf(market),
      leaderboardMisses: missesOf(leaderboard),
      framePage,
      staffLog,
      playerSearch,
      dashboard,
    },
  },
  { baseline: ["emptyHandler", emptyHandler], workloads: { purchase, killEvents } },
] as const;

const WORKLOADS = GROUPS.flatMap(({ workloads }) =>
  Object.entries<(stage: Stage) => Workload>(workloads),
);

export const SITE_MEASURES = [
  ...WORKLOADS.map(([name]) => name),
  "overload",
  "liveStreams",
  "browser",
  "growthP95",
  "firstLoadJs",
  "memory",
];

/** Enough rounds to include the first backup, and the first vacuum a minute after the start. */
const EMBEDDED_ROUNDS = 4;

export interface SiteOptions {
  rounds: number;
  database?: string;
  profile?: string;
}

const clusterOf = ({ database }: SiteOptions, cleanUp: CleanUp) =>
  database ? { url: database } : startCluster(cleanUp);

async function onPostgres(
  names: string[],
  options: SiteOptions,
  results: Results,
  cleanUp: CleanUp,
) {
  const cluster = await clusterOf(options, cleanUp);
  const baseline = await startBaseline(cleanUp);
  const grows = names.includes("growthP95");
  const usual = await openStage({ size: USUAL, cluster, profile: options.profile }, cleanUp);
  if (names.includes("firstLoadJs")) {
    results.firstLoadJsKb = await firstLoadJs(usual, baseline);
    results.firstLoadJsKb.worst = Math.max(...Object.values(results.firstLoadJsKb));
  }

  if (names.includes("overload")) {
    console.error("Driving overload…");
    Object.assign(results.ratios, await overload(usual));
  }
  // Only now, since this second site's background jobs would take a core from the measure above.
  // The dashboard's measure is how it grows, so it needs the large world even when run alone.
  const needsLarge = grows || names.includes("dashboard");
  const large = needsLarge ? await openStage({ size: scaled(USUAL, 10), cluster }, cleanUp) : null;
  const stages = large ? [usual, large] : [usual];
  for (const {
    baseline: [emptyName, empty],
    workloads,
  } of GROUPS) {
    const chosen = WORKLOADS.filter(
      ([name]) => name in workloads && (grows || names.includes("memory") || names.includes(name)),
    );
    if (chosen.length === 0) continue;
    console.error(`Driving ${chosen.map(([name]) => name).join(", ")}…`);
    const driven = new Map<string, Workload>([[emptyName, empty(baseline, usual)]]);
    for (const [name, workload] of chosen) {
      driven.set(name, workload(usual));
      if (large) driven.set(`${name} 10×`, workload(large));
    }
    const slices = await drive(driven, options.rounds);
    const of = (name: string) => slices.get(name) ?? [];
    for (const [name, own] of slices) results.load[name] = summarise(own);
    for (const [name] of chosen) {
      results.ratios[name] = ratioOf("perSecond", of(name), of(emptyName));
      if (large) results.growth[name] = ratioOf("p95", of(`${name} 10×`), of(name));
    }
  }
  if (names.includes("liveStreams")) {
    console.error("Driving liveStreams…");
    results.ratios.liveStreams = await liveStreams(usual);
  }
  if (grows) results.ratios.growthP95 = Math.max(...Object.values(results.growth));
  for (const stage of stages) await checkLedgerOf(stage);
  if (names.includes("memory")) {
    await drive(new Map([["avatars", avatars(usual)]]), options.rounds);
    results.memoryMb.postgres = Math.max(...stages.map(({ pid }) => peakMegabytes(pid)));
  }
  // This changes the config, so it comes last.
  if (names.includes("browser")) Object.assign(results.ratios, await browserRatios(usual));
}

async function onEmbedded(results: Results, cleanUp: CleanUp) {
  const stage = await openStage({ size: USUAL }, cleanUp);
  const driven = new Map(WORKLOADS.map(([name, make]) => [name, make(stage)]));
  const slices = await drive(driven.set("avatars", avatars(stage)), EMBEDDED_ROUNDS);
  for (const [name, own] of slices) results.load[`${name} embedded`] = summarise(own);
  await checkLedgerOf(stage);
  results.memoryMb.embedded = peakMegabytes(stage.pid);
}

/** Takes the named measures in one run, because they share their seeded worlds and baselines. */
export async function measureSite(names: string[], options: SiteOptions, results: Results) {
  buildSite();
  await interruptible((cleanUp) => onPostgres(names, options, results, cleanUp));
  if (names.includes("memory")) await interruptible((cleanUp) => onEmbedded(results, cleanUp));
}

/** Serves a world of the usual size until Ctrl-C, so that a browser or another tool can use it. */
export const serveWorld = (options: SiteOptions) =>
  interruptible(async (cleanUp) => {
    const cluster = await clusterOf(options, cleanUp);
    const stage = await openStage({ size: USUAL, cluster, profile: options.profile }, cleanUp);
    const { url, pid, key, databaseUrl, adminCookie, visitors } = stage;
    console.log(
      JSON.stringify({ url, pid, key, databaseUrl, adminCookie, player: visitors[0] }, null, 2),
    );
    await new Promise(() => {});
  });
