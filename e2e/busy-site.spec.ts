import { beast, expectCards, pockets, range, zooConfig, zooOf } from "./support/binder";
import { card, dialog, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, link, title, visit } from "./support/pages";
import { overload, watchRenders } from "./support/requests";

test.use({ siteConfig: zooConfig() });

const loadingBar = (page) => page.getByRole("progressbar", { name: "Loading…" });
const reloads = (renders) => renders.filter((one) => one.endsWith("document"));

test("a refresh that is refused keeps what was typed, and comes later", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Typist", { [card(1)]: 3 });
  const page = await playerPage(player);
  await visitLive(page, zooOf(player));
  await pockets(page).first().getByRole("link").click();
  await button(page, "Withdraw to the game").click();
  await page.getByLabel("Quantity").fill("2");

  const renders = watchRenders(page);
  const busy = await overload(page);
  await api.grant(player, card(1));
  await expect.poll(() => busy.refused).toBeGreaterThanOrEqual(2);
  await expect(loadingBar(page)).toHaveCount(0);
  busy.end();
  await expect(dialog(page).first()).toContainText("Owned: ×4", { timeout: 30_000 });
  await expect(page.getByLabel("Quantity")).toHaveValue("2");
  expect(reloads(renders)).toEqual([]);
});

test("the binder turns and opens cards while a refresh waits", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Reader", { [card(50)]: 1 });
  const page = await playerPage(player);
  await visitLive(page, zooOf(player));
  const renders = watchRenders(page);
  const busy = await overload(page);
  await api.grant(player, card(50));
  await expect.poll(() => busy.refused).toBeGreaterThan(0);

  await link(page, "Next page").click();
  await expectCards(page, range(46, 90));
  await pockets(page).getByRole("link").click();
  await expect(dialog(page)).toContainText("Légende 050");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);

  busy.end();
  await api.grant(player, card(50));
  await expect(pockets(page).getByRole("link")).toContainText("×3", { timeout: 30_000 });
  await expect(page).toHaveURL(/\?at=46$/);
  expect(reloads(renders)).toEqual([]);
});

test("a navigation that is refused waits on the open page, and the last click wins", async ({
  page,
  join,
}) => {
  await visit(page, zooOf(await join("Patient")));
  const renders = watchRenders(page);
  const busy = await overload(page);
  await link(page, "Forêt").click();
  await expect(page.getByText("The site cannot answer just now.")).toBeVisible();
  await link(page, "Leaderboards").click();
  await expect
    .poll(() => renders.filter((one) => one === "/leaderboards").length)
    .toBeGreaterThan(1);
  await expect(loadingBar(page)).toBeAttached();
  await expect(title(page)).toHaveText("Zoo");

  busy.end();
  await expect(title(page)).toHaveText("Leaderboards", { timeout: 30_000 });
  await expect(loadingBar(page)).toHaveCount(0);
  expect(reloads(renders)).toEqual([]);
});

test("if the binder's routes are refused, pages still turn, and a card can try again", async ({
  page,
  join,
}) => {
  const busy = await overload(page, ({ pathname }) => pathname.startsWith("/api/binder/"));
  await visit(page, zooOf(await join("Fallback", { [`card:${beast(50)}`]: 1 })));
  const renders = watchRenders(page);
  await page.keyboard.press("ArrowRight");
  await expectCards(page, range(46, 90));
  await pockets(page).getByRole("link").click();
  // The description comes with the refresh that follows the first refusal.
  await expect(dialog(page)).toContainText(/Légende 050.*could not be loaded/);
  busy.end();
  // That refresh also asks for the details again, and may remove the button first.
  await button(page, "Try again").evaluateAll(([retry]) => retry?.click());
  await expect(dialog(page)).toContainText("Where to get it");
  expect(reloads(renders)).toEqual([]);
});
