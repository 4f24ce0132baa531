import { expect, test } from "./support/fixtures";
import { button, expectAccessible, failure, reload, title, visit } from "./support/pages";

// These tests count boosters and not packs, since a reward may add packs to a vault.
const BOOSTER = "booster:booster_5";

const shelved = (page) => page.getByRole("listitem").filter({ hasText: "Booster x5" });
const summary = (page) => page.getByRole("dialog").getByRole("heading");

async function holdings(api, player) {
  const { vault, binder } = await api.player(player);
  const cards = Object.values(binder).reduce((sum, { owned, holo }) => sum + owned + holo, 0);
  return { boosters: vault[BOOSTER] ?? 0, cards };
}

const open = (page, name) => button(shelved(page), name).click();

test("many open at once, and Skip goes to the summary", async ({ api, join, playerPage }) => {
  const player = await join("Many", { [BOOSTER]: 51 });
  const page = await playerPage(player);
  await open(page, "Open 50");
  await button(page, "Skip").click();
  await expect(summary(page)).toHaveText("You got 250 cards");
  expect(await holdings(api, player)).toEqual({ boosters: 1, cards: 250 });
  const { binder } = await api.player(player);
  const marked = await page
    .getByRole("link")
    .filter({ has: page.getByText("New", { exact: true }) })
    .evaluateAll((links) =>
      links.map(({ href }) => Object.fromEntries(new URL(href).searchParams)),
    );
  expect(new Set(marked.map(({ card }) => card))).toEqual(new Set(Object.keys(binder)));
  expect(marked.filter(({ holo }) => holo)).toHaveLength(
    Object.values(binder).filter(({ holo }) => holo > 0).length,
  );
  await expectAccessible(page);

  await button(page, "Open another (1 left)").click();
  await expect(button(page, "Tear it open")).toBeFocused();
  await expectAccessible(page);
  await page.mouse.move(500, 200);
  await page.mouse.down();
  await page.mouse.move(800, 200, { steps: 5 });
  await page.mouse.up();
  const ranks = [];
  for (const card of [1, 2, 3, 4, 5]) {
    await expect(page.getByRole("img", { name: `Card ${card} of 5` })).toBeVisible();
    await expect(button(page, card < 5 ? "Next card" : "See the summary")).toBeEnabled();
    ranks.push(
      await page.locator("[data-state=shown]").evaluate(({ dataset }) => {
        const rank = ["COMMON", "RARE", "EPIC", "LEGENDARY"].indexOf(dataset.rarity);
        return dataset.great ? 4 + rank : rank;
      }),
    );
    await page.keyboard.press(card % 2 ? "Enter" : "ArrowRight");
  }
  expect(ranks).toEqual(ranks.toSorted());
  await expect(summary(page)).toHaveText("You got 5 cards");
  await expect(page.getByRole("button", { name: /^Open another/ })).toHaveCount(0);
  await button(page, "Close").click();
  await expect(page.getByText("255 copies")).toBeVisible();
  await expect(shelved(page)).toHaveCount(0);
});

test("Escape skips, then closes", async ({ join, playerPage }) => {
  const page = await playerPage(await join("Escape", { [BOOSTER]: 2 }));
  await open(page, "Open");
  await expect(button(page, "Tear it open")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(summary(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(shelved(page), "Open")).toBeFocused();
});

test("closing the tab mid-animation loses nothing", async ({ api, join, playerPage }) => {
  const player = await join("Closer", { [BOOSTER]: 1 });
  const page = await playerPage(player);
  await open(page, "Open");
  await expect(button(page, "Tear it open")).toBeFocused();
  await page.close();
  expect(await holdings(api, player)).toEqual({ boosters: 0, cards: 5 });
  const tab = await page.context().newPage();
  await visit(tab, "/vault");
  await expect(tab.getByText("Last opening").first()).toBeVisible();
  await expect(tab.getByText("5 copies")).toBeVisible();
});

test("a double click opens one, unanimated with reduced motion", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Double", { [BOOSTER]: 3 });
  const page = await playerPage(player, { reducedMotion: "reduce" });
  await button(shelved(page), "Open").dblclick();
  await expect(summary(page)).toHaveText("You got 5 cards");
  await reload(page);
  expect(await holdings(api, player)).toEqual({ boosters: 2, cards: 5 });
});

test("trying again after a lost answer opens no second one", async ({ api, join, playerPage }) => {
  const player = await join("Retry", { [BOOSTER]: 3 });
  const page = await playerPage(player, { reducedMotion: "reduce" });
  let isLost = true;
  await page.route("/vault", async (route) => {
    if (!isLost || route.request().method() !== "POST") return route.continue();
    isLost = false;
    await route.fetch();
    await route.abort();
  });
  await button(shelved(page), "Open").click();
  await expect(failure(page)).toHaveText("The site did not answer. Trying again is safe.");
  await button(shelved(page), "Open").click();
  await expect(summary(page)).toHaveText("You got 5 cards");
  expect(await holdings(api, player)).toEqual({ boosters: 2, cards: 5 });
});

test("sound is off until asked for, and then remembered", async ({ join, playerPage }) => {
  const page = await playerPage(await join("Sound", { [BOOSTER]: 2 }));
  await page.addInitScript(() => {
    window.sounds = 0;
    for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = source.prototype;
      source.prototype.start = function (...when) {
        window.sounds++;
        start.apply(this, when);
      };
    }
  });
  const sounds = () => page.evaluate(() => window.sounds);
  await reload(page);
  await button(shelved(page), "Open").click();
  await button(page, "Tear it open").click();
  await expect(page.locator("[data-state=shown]")).toBeVisible();
  expect(await sounds()).toBe(0);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Sound").click();

  await reload(page);
  await button(shelved(page), "Open").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Tear it open").click();
  await expect.poll(sounds).toBeGreaterThan(0);
});

test("a pull has its own address and preview, while the binder is open", async ({
  api,
  join,
  playerPage,
  page: visitor,
}) => {
  const player = await join("Sharer", { [BOOSTER]: 2 });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await playerPage(player, { reducedMotion: "reduce", permissions });
  await open(page, "Open");
  await button(page, "Share").click();
  await expect(button(page, "Link copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await visit(visitor, address);
  await expect(title(visitor)).toContainText(`${player.name} pulled`);
  await expectAccessible(visitor);
  const picture = await visitor.locator("meta[property='og:image']").getAttribute("content");
  expect((await fetch(picture)).headers.get("content-type")).toBe("image/png");

  await api.call(`/players/${player.uuid}/privacy`, { private: true });
  for (const url of [address, picture]) expect((await fetch(url)).status).toBe(404);
  await button(page, "Open another (1 left)").click();
  await expect(page.getByRole("button", { name: /^Open another/ })).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Share|Link copied/ })).toHaveCount(0);
});
