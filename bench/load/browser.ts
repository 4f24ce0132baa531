import assert from "node:assert/strict";
import { chromium, type Page } from "@playwright/test";
import { LAYOUTS } from "@/lib/core/binder/layouts";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { findChromium } from "@/scripts/programs.js";
import { median } from "../measure";
import { followLinks, openCards, rendersOnEntry, turnPages } from "./in-browser/journeys";
import { addLongCollection } from "./in-browser/long-collection";
import { slowNetwork } from "./in-browser/slow-network";
import { visit } from "./in-browser/watch-page";
import type { Stage } from "./stage";

const DELAY_MS = 150;
const LINK_ROUNDS = 3;

/** Prints the times of one case, and returns their median over the network's delay. */
function ratioOf(name: string, times: number[]): number {
  console.error(`  ${name}: ${times.map(Math.round).join(", ")} ms`);
  return median(times) / DELAY_MS;
}

/** `newPage` gives a signed-in page whose cache is empty. */
async function measure(newPage: () => Promise<Page>, collection: string) {
  const [turns, openings, renders] = [[], [], []] as [number[], number[], number[]];
  for (const layout of LAYOUTS) {
    const page = await newPage();
    const { across, within } = await turnPages(page, collection, layout);
    turns.push(ratioOf(`${layout}, turning across a batch`, across));
    if (within.length > 0) turns.push(ratioOf(`${layout}, turning within a batch`, within));
    const opened = await openCards(page, collection, layout);
    openings.push(ratioOf(`${layout}, opening a card`, opened.times));
    renders.push(opened.renders);
  }

  const page = await newPage();
  await visit(page, collection);
  const firstVisits = await followLinks(page);
  const links: number[] = [];
  for (let round = 0; round < LINK_ROUNDS; round++) links.push(...(await followLinks(page)));
  return {
    turnPage: Math.max(...turns),
    openCard: Math.max(...openings),
    hoveredLink: ratioOf("a hovered link", links),
    hoveredLinkFirstVisit: ratioOf("a hovered link, whose scripts are not cached", firstVisits),
    rendersOnOpenCard: Math.max(...renders),
    rendersOnEntry: await rendersOnEntry(page),
  };
}

/**
 * How long a player waits in a real browser, over the delay of a slow network. `turnPage` and
 * `openCard` are those of the slowest layout. The two `renders` rows are counts. This adds a
 * collection to the stage's config, so run it after the other measures.
 */
export async function browserRatios(stage: Stage): Promise<Record<string, number>> {
  const executablePath = findChromium();
  if (!executablePath) throw new OperatorError("Install Chromium, or set CHROMIUM_PATH.");
  const player = stage.visitors[0] ?? assert.fail();
  const collection = await addLongCollection(stage, player);
  const [name = "", value = ""] = player.cookie.split("=");

  const browser = await chromium.launch({ executablePath });
  const network = await slowNetwork(stage.url, DELAY_MS);
  async function newPage() {
    for (const earlier of browser.contexts()) await earlier.close();
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ baseURL: network.url, viewport, locale: "en-GB" });
    await context.addCookies([{ name, value, url: network.url }]);
    return context.newPage();
  }
  try {
    return await measure(newPage, collection);
  } finally {
    await browser.close();
    network.close();
  }
}
