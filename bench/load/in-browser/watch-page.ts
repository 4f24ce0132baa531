import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** Opens a page, and waits until React handles its events. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}

export interface Outcome {
  /** A selector that matches only once the result is on the page. */
  shows: string;
  /** A selector for the result's pictures. Those in view must have been loaded. */
  pictures?: string;
}

/** Runs in the browser. */
async function untilShown({ shows, pictures = ":not(*)" }: Outcome): Promise<number> {
  if (document.querySelector(shows)) throw new Error(`${shows} is there before the input.`);
  const input = await new Promise<Event>((heard) => {
    for (const name of ["click", "keydown"])
      addEventListener(name, heard, { capture: true, once: true });
  });
  while (performance.now() - input.timeStamp < 20_000) {
    await new Promise(requestAnimationFrame);
    if (!document.querySelector(shows)) continue;
    const missing = [...document.querySelectorAll<HTMLImageElement>(pictures)].filter(
      (picture) => !picture.naturalWidth && picture.getBoundingClientRect().top < innerHeight,
    );
    if (missing.length > 0) continue;
    // A message that is posted during a frame arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(null);
    });
    return performance.now() - input.timeStamp;
  }
  throw new Error(`${shows} never showed.`);
}

/** The time from the click or the key that `act` sends to the first frame that shows the outcome. */
export async function timeOf(page: Page, act: () => Promise<void>, outcome: Outcome) {
  const timed = page.evaluate(untilShown, outcome);
  // Evaluations run in order, so the listeners are in place once this one has answered.
  const acted = page.evaluate("0").then(act);
  return (await Promise.all([timed, acted]))[0];
}

/** Long enough for a live stream to open, and for any refresh that follows. */
const SETTLE_MS = 2000;

/** How many pages the site is asked to render, as documents or for the router, because of `act`. */
export async function rendersOf(page: Page, act: () => Promise<unknown>): Promise<number> {
  let renders = 0;
  const count = (request: { isNavigationRequest(): boolean; headers(): object }) => {
    if (request.isNavigationRequest() || "rsc" in request.headers()) renders++;
  };
  page.on("request", count);
  await act();
  await sleep(SETTLE_MS);
  page.off("request", count);
  return renders;
}
