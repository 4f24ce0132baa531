import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { batchAround, CARDS_PER_PAGE, type Layout } from "@/lib/core/binder/layouts";
import { LONG_SIZE } from "./long-collection";
import { rendersOf, timeOf, visit } from "./watch-page";

/** How long the pointer rests on a link before the click. */
export const HOVER_MS = 300;
/** How long a reader looks at a page of the binder before turning it. */
const READING_MS: Record<Layout, number> = { grid: 2500, binder: 600, double: 600 };
const PAUSE_MS = 1000;

async function pointAt(page: Page, target: Locator) {
  const box = (await target.boundingBox()) ?? assert.fail("The link is not shown.");
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
}

async function click(page: Page) {
  await page.mouse.down();
  await page.mouse.up();
}

/** Turns to the first page of each further batch, and to the page after it, with the keyboard. */
export async function turnPages(page: Page, collection: string, layout: Layout) {
  const [perPage, perBatch] = [CARDS_PER_PAGE[layout], batchAround(layout, 0).end];
  async function turnTo(start: number) {
    await sleep(READING_MS[layout]);
    return timeOf(page, () => page.keyboard.press("ArrowRight"), {
      shows: `.sheet a[href$="&at=${start + 1}"]`,
      pictures: ".sheet img",
    });
  }
  const times = { across: [] as number[], within: [] as number[] };
  for (let start = perBatch; start < LONG_SIZE - perPage + 1; start += perBatch) {
    await visit(page, `${collection}?layout=${layout}&at=${start}`);
    times.across.push(await turnTo(start));
    if (perPage < perBatch) times.within.push(await turnTo(start + perPage));
  }
  return times;
}

/** Clicks cards with no hover before, as a finger does. */
export async function openCards(page: Page, collection: string, layout: Layout) {
  const times: number[] = [];
  let renders = 0;
  for (let card = 0; card < 3; card++) {
    await visit(page, `${collection}?layout=${layout}&at=${1 + card * 50}`);
    await sleep(PAUSE_MS);
    const link = page.locator(".sheet a").first();
    await link.scrollIntoViewIfNeeded();
    const outcome = { shows: "dialog[open] .tilt img", pictures: "dialog .tilt img" };
    const open = () => pointAt(page, link).then(() => click(page));
    renders += await rendersOf(page, async () => times.push(await timeOf(page, open, outcome)));
  }
  return { times, renders: renders / times.length };
}

const SECTIONS = ["/market", "/trades", "/shop", "/objectives", "/leaderboards", "/vault"];
const sectionLink = (path: string) => `.main-links a[href="${path}"]`;

/** Follows each link of the site's header, after a hover. */
export async function followLinks(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const path of SECTIONS) {
    await sleep(PAUSE_MS);
    await pointAt(page, page.locator(sectionLink(path)));
    await sleep(HOVER_MS);
    // The link is marked as the current one in the same frame that shows its page.
    const shows = `${sectionLink(path)}[aria-current]`;
    times.push(await timeOf(page, () => click(page), { shows }));
  }
  return times;
}

/** The most renders that entering a live section causes, by its address or by a link. */
export async function rendersOnEntry(page: Page): Promise<number> {
  const counts: number[] = [];
  for (const path of ["/market", "/trades", "/inbox"]) {
    counts.push(await rendersOf(page, () => visit(page, path)));
    await visit(page, "/leaderboards");
    await sleep(PAUSE_MS);
    counts.push(await rendersOf(page, () => page.locator(`header a[href="${path}"]`).click()));
  }
  return Math.max(...counts);
}
