import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import axe from "axe-core";

export const PASSWORD = "a long enough password";

/**
 * Waits until React handles the page's events, which is when Next.js adds its route announcer. A
 * key pressed earlier would be lost.
 */
const hydrated = (page) => page.locator("next-route-announcer").waitFor({ state: "attached" });

export async function visit(page, address) {
  const response = await page.goto(address);
  await hydrated(page);
  return response;
}

export async function reload(page) {
  await page.reload();
  await hydrated(page);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const title = (page) => page.getByRole("heading", { level: 1 });
/**
 * The page's error message. It is looked for in <main>, since the route announcer is an alert too.
 */
export const failure = (page) => page.getByRole("main").getByRole("alert");

export async function signInByLink(page, address) {
  await visit(page, address);
  await page.getByRole("main").getByRole("button").last().click();
  await expect(page).toHaveURL(/\/vault$/);
}

export async function acceptInvitation(page, address) {
  await visit(page, address);
  await page.locator("[name=password]").fill(PASSWORD);
  await page.getByRole("main").getByRole("button").click();
  await expect(page).toHaveURL(/\/account$/);
}

/** Does `act`, and returns the server action's request that it sent. */
export async function captureAction(page, act) {
  const sent = page.waitForRequest((request) => "next-action" in request.headers());
  await act();
  return sent;
}

/**
 * Sends a captured action again, with this page's cookies and to this page's site. Returns the text
 * of the answer.
 */
export async function replayAction(page, request, edit = (body) => body) {
  const { "next-action": action, "content-type": type } = request.headers();
  const response = await page.request.post(new URL(request.url()).pathname, {
    headers: { "next-action": action, "content-type": type, origin: new URL(page.url()).origin },
    data: Buffer.from(edit(request.postData())),
    maxRedirects: 0,
  });
  return response.text();
}

/** Waits for animations to end, since axe misjudges the contrast of text that is fading in. */
const stillness = (page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== "running" || effect.getTiming().iterations === Infinity,
      ),
  );

const overflowing = (page) =>
  page
    .locator("html, dialog[open]")
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName),
    );

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/**
 * The script to inject: axe's source the first time, then nothing. AxeBuilder would otherwise have
 * the page compile a megabyte again for each check.
 */
const axeFor = async (page) => ((await page.evaluate(() => "axe" in window)) ? ";" : AXE);

const isGrave = ({ impact }) => impact === "serious" || impact === "critical";

/** A finding has the impact of its rule, so these rules could only find what the tests ignore. */
const MILD_RULES = axe._audit.rules
  .filter((rule) => rule.impact && !isGrave(rule))
  .map(({ id }) => id);

/**
 * Asserts that axe finds nothing serious or critical, and that nothing overflows sideways, at a
 * desktop's width and at a phone's.
 */
export async function expectAccessible(page) {
  const original = page.viewportSize();
  await expect(page).toHaveTitle(/./);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ ...original, width });
    await stillness(page);
    // The legacy mode does not open a second page for each run.
    const { violations } = await new AxeBuilder({ page, axeSource: await axeFor(page) })
      .setLegacyMode()
      .options({ reporter: "no-passes" })
      .disableRules(MILD_RULES)
      .analyze();
    const findings = violations
      .filter(isGrave)
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(findings, `axe on ${page.url()} at ${width} px`).toEqual([]);
    expect.soft(await overflowing(page), `overflow on ${page.url()} at ${width} px`).toEqual([]);
  }
  await page.setViewportSize(original);
}
