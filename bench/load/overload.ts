import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median, p95Of } from "../measure";
import { apiCall, exchange, send } from "./client";
import { dealsOn } from "./deals";
import { runSlice, type Workload } from "./drive";
import { binder, leaderboard, market, missesOf } from "./pages";
import { cycleThrough, type Stage } from "./stage";
import { steadily } from "./steady";

const TIMES_CAPACITY = 3;
const ROUNDS = 4;
const SLICE_MS = 6000;
/** Long enough for the queue of pages to fill before a slice, and to empty after it. */
const LULL_MS = 2000;
/** While V8 is still compiling the site, it takes the second core. */
const WARM_UP_PAGES = 1800;
const CALLS_A_SECOND = 10;
const KILLS_A_CALL = 10;

/** Pages that the cache cannot answer, since those are what a site runs out of. */
function coldPages(stage: Stage): Workload {
  const nextKind = cycleThrough([binder, market, leaderboard].map((tour) => missesOf(tour)(stage)));
  return { server: stage, next: () => nextKind().next() };
}

/** Returns a function that sends one slice of the game's traffic, and gives each kind's p95. */
function gameOn(stage: Stage) {
  const { url, key } = stage;
  const [startDeals, nextHunter] = [dealsOn(stage), cycleThrough(stage.visitors)];
  async function reportKills() {
    const events = Array.from({ length: KILLS_A_CALL }, nextHunter).map(({ uuid, name }) => ({
      ...{ id: crypto.randomUUID(), type: "kill", player: { uuid, name } },
      ...{ direct: true, entity: "ZOMBIE", environment: "NORMAL" },
    }));
    return (await send(url, apiCall("/api/v1/events", key, { events }))).ms;
  }
  const checkHealth = async () => (await send(url, { path: "/api/health", headers: {} })).ms;
  return async () => {
    const stops = [reportKills, checkHealth].map((task) => steadily(CALLS_A_SECOND, task));
    const stopDeals = startDeals();
    await sleep(SLICE_MS);
    const times = await Promise.all([...stops, stopDeals].map((stop) => stop()));
    const [kills = NaN, health = NaN, purchases = NaN] = times.map(p95Of);
    return { kills, health, purchases };
  };
}

/** The p95 of the game's calls while pages are asked for at three times capacity, over that at rest. */
export async function overload(stage: Stage): Promise<Record<string, number>> {
  const [pages, playGame] = [coldPages(stage), gameOn(stage)];
  await runSlice(pages, WARM_UP_PAGES, Infinity);
  await playGame();
  const capacity = (await runSlice(pages, Infinity, SLICE_MS)).perSecond;

  async function askForPage() {
    const call = pages.next();
    const { status, headers, answer, ms } = await exchange(stage.url, call);
    if (status === 200) call.check(answer);
    else assert.ok(status === 503 && headers["retry-after"], `A page answered ${status}.`);
    return { isRefused: status === 503, ms };
  }

  const rounds: Record<"kills" | "health" | "purchases", number>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const atRest = await playGame();
    const stopCrowd = steadily(capacity * TIMES_CAPACITY, askForPage);
    await sleep(LULL_MS);
    const crowded = await playGame();
    const answers = await stopCrowd();
    await sleep(LULL_MS);
    const [served = [], refused = []] = [false, true].map((isRefused) =>
      answers.filter((answer) => answer.isRefused === isRefused).map(({ ms }) => ms),
    );
    assert.ok(refused.length > 0, "No page was refused, so the site was not overloaded.");
    const ms = (value: number) => `${Math.round(value)} ms`;
    console.error(
      `  p95 of kills ${ms(atRest.kills)} → ${ms(crowded.kills)},`,
      `of purchases ${ms(atRest.purchases)} → ${ms(crowded.purchases)},`,
      `of health ${ms(atRest.health)} → ${ms(crowded.health)};`,
      `${served.length} pages served (${ms(p95Of(served))}),`,
      `${refused.length} refused (${ms(p95Of(refused))})`,
    );
    rounds.push({
      kills: crowded.kills / atRest.kills,
      purchases: crowded.purchases / atRest.purchases,
      health: crowded.health / atRest.health,
    });
  }
  const of = (kind: keyof (typeof rounds)[number]) => median(rounds.map((round) => round[kind]));
  return { overload: Math.max(of("kills"), of("purchases")), overloadHealth: of("health") };
}
