import { beast, zooConfig } from "./support/binder";
import { main, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, link, title, visit } from "./support/pages";
import { overload, prefetchBy, watchRenders } from "./support/requests";

test.use({ siteConfig: zooConfig() });

const section = (page, name) => link(page.locator(".main-links"), name);

/** Stops the page's `Date`, so that a prefetched page expires only when a test says so. */
const stopClock = (page) => page.clock.setFixedTime(Date.now());

/** Follows a link without moving the pointer or the focus, so that nothing is prefetched anew. */
const follow = (target) => target.dispatchEvent("click");

test("a hover, the focus or a touch fetches a page, and the click uses it", async ({
  join,
  playerPage,
}) => {
  const page = await playerPage(await join("Eager"), { hasTouch: true });
  await visit(page, "/account");
  await stopClock(page);
  const renders = watchRenders(page);

  await prefetchBy(page, () => section(page, "Shop").hover());
  await section(page, "Shop").click();
  await expect(title(page)).toHaveText("Shop");

  await page.keyboard.press("Shift");
  await prefetchBy(page, () => section(page, "Objectives").focus());
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Objectives");

  await section(page, "Vault").tap();
  await expect(title(page)).toHaveText("My vault");
  expect(renders).toEqual(["/shop ahead", "/objectives ahead", "/vault ahead"]);
  await page.goBack();
  await expect(title(page)).toHaveText("Objectives");
});

test("a pointer that wanders over a list fetches a few pages at most", async ({ page, join }) => {
  for (let count = 0; count < 12; count++) await join("Crowd");
  await visit(page, "/players?q=Crowd");
  await stopClock(page);
  const renders = watchRenders(page);
  const players = await main(page).locator("a[href^='/players/']").all();
  expect(players.length).toBeGreaterThanOrEqual(12);

  await main(page).evaluate((list) => {
    for (const one of list.querySelectorAll("a"))
      one.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
  });
  await prefetchBy(page, () => players[0].hover());
  expect(renders).toHaveLength(1);

  for (const player of players) await player.dispatchEvent("pointerdown");
  await follow(players.at(-1));
  await expect(page).toHaveURL(/\/players\/Crowd/);
  expect(renders.filter((one) => one.endsWith("ahead"))).toHaveLength(5);
});

test("a prefetched page is dropped after five seconds", async ({ api, join, playerPage }) => {
  const player = await join("Slow");
  const page = await playerPage(player);
  await page.route("**/api/live*", (route) => route.abort());
  await visit(page, "/account");
  await stopClock(page);
  await prefetchBy(page, () => section(page, "Vault").hover());
  await api.grant(player, `card:${beast(1)}`);
  await page.clock.setFixedTime(Date.now() + 5000);
  await follow(section(page, "Vault"));
  await expect(main(page)).toContainText("Bête 001");
});

test("a live change drops a prefetched page", async ({ api, join, playerPage }) => {
  const player = await join("Lucky");
  const page = await playerPage(player);
  await visitLive(page, "/account");
  await stopClock(page);
  await prefetchBy(page, () => section(page, "Vault").hover());
  const renders = watchRenders(page);
  await api.grant(player, `card:${beast(1)}`);
  await expect.poll(() => renders).toContain("/account");
  await follow(section(page, "Vault"));
  await expect(main(page)).toContainText("Bête 001");
  expect(renders).toContain("/vault");
});

test("an action, such as a change of language, drops a prefetched page", async ({ page }) => {
  await visit(page, "/login");
  await stopClock(page);
  await prefetchBy(page, () => section(page, "Leaderboards").hover());
  await button(page, "Français").click();
  await follow(section(page, "Classements"));
  await expect(title(page)).toHaveText("Classements");
});

test("a page that was prefetched before a sign-out is not shown", async ({ join, playerPage }) => {
  const page = await playerPage(await join("Leaver"));
  await visit(page, "/account");
  await stopClock(page);
  await prefetchBy(page, () => section(page, "Vault").hover());
  await button(page, "Sign out").click();
  await expect(link(page.getByRole("banner"), "Sign in")).toBeVisible();
  await page.evaluate(() => window.next.router.push("/vault"));
  await expect(page).toHaveURL("/login");
});

test("a refused prefetch changes nothing, and pauses the others", async ({ page }) => {
  await visit(page, "/login");
  await stopClock(page);
  const renders = watchRenders(page);
  const busy = await overload(page);
  await prefetchBy(page, () => section(page, "Leaderboards").hover());
  busy.end();
  await follow(section(page, "Leaderboards"));
  await expect(title(page)).toHaveText("Leaderboards");
  await link(page.getByRole("banner"), "Sign in").click();
  await expect(page).toHaveURL("/login");
  expect(renders).toEqual(["/leaderboards ahead", "/leaderboards", "/login"]);
});
