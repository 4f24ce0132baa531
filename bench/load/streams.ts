import assert from "node:assert/strict";
import { get, type ClientRequest } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "@/lib/platform/base/lists";
import { median } from "../measure";
import { send } from "./client";
import { DEALS_A_SECOND } from "./deals";
import { cpuMs } from "./processes";
import type { Stage } from "./stage";
import { purchase } from "./writes";

const [PLAYERS, VISITORS] = [300, 1000];
const SLICE_SECONDS = 8;
const ROUNDS = 4;
/** Long enough for the last deals to reach every stream, and for closed streams to be cleared. */
const LULL_MS = 3000;

interface Tab {
  request: ClientRequest;
  dealsHeard: number;
}

/** Opens the stream of a market page. Each comes from its own address, as the site limits each one. */
const openTab = ({ url }: Stage, number: number, cookie = "") =>
  new Promise<Tab>((resolve, reject) => {
    const localAddress = `127.1.${Math.floor(number / 250)}.${1 + (number % 250)}`;
    const headers = { cookie, accept: "text/event-stream", "accept-encoding": "gzip, deflate, br" };
    const request = get(
      `${url}/api/live?market`,
      { headers, localAddress, agent: false },
      (response) => {
        if (response.statusCode !== 200)
          reject(new Error(`A stream answered ${response.statusCode}.`));
        const tab = { request, dealsHeard: 0 };
        response.on(
          "data",
          (chunk: Buffer) => (tab.dealsHeard += String(chunk).split("listing-closed").length - 1),
        );
        resolve(tab);
      },
    ).on("error", reject);
  });

/** Makes deals at a steady rate, and returns the site's CPU time until all have been passed on. */
async function cpuOfDeals(stage: Stage, deals: ReturnType<typeof purchase>): Promise<number> {
  const [before, startMs] = [cpuMs(stage.pid), performance.now()];
  const made = Array.from({ length: SLICE_SECONDS * DEALS_A_SECOND }, async (_, index) => {
    await sleep(startMs + (index * 1000) / DEALS_A_SECOND - performance.now());
    const call = deals.next();
    call.check((await send(stage.url, call)).answer);
  });
  await Promise.all(made);
  await sleep(LULL_MS);
  return cpuMs(stage.pid) - before;
}

/** The site's CPU time for deals with 1,300 market pages open, over that for the same with none. */
export async function liveStreams(stage: Stage): Promise<number> {
  const deals = purchase(stage);
  const ratios: number[] = [];
  // The first round only warms the site up.
  for (let round = 0; round <= ROUNDS; round++) {
    const alone = await cpuOfDeals(stage, deals);
    const tabs: Tab[] = [];
    for (let number = 0; number < PLAYERS + VISITORS; number++)
      tabs.push(
        await openTab(stage, number, number < PLAYERS ? stage.visitors[number]?.cookie : ""),
      );
    await sleep(LULL_MS);
    const watched = await cpuOfDeals(stage, deals);
    const heard = sum(tabs.map(({ dealsHeard }) => dealsHeard));
    assert.ok(heard >= tabs.length * SLICE_SECONDS * DEALS_A_SECOND, "A stream missed a deal.");
    for (const { request } of tabs) request.destroy();
    await sleep(LULL_MS);
    console.error(`  ${alone} ms of CPU with no stream, and ${watched} ms with them`);
    if (round > 0) ratios.push(watched / alone);
  }
  return median(ratios);
}
