import sharp from "sharp";
import { beast, HOSTILE_TEXT, pockets, zooConfig, zooOf } from "./support/binder";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, title, visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

const HOLOS = { [`holo:${beast(1)}`]: 2, [`holo:${beast(2)}`]: 1, [`holo:${beast(3)}`]: 1 };

const animated = (page) =>
  page.evaluate(() => document.getAnimations().map(({ animationName }) => animationName));

const meta = (page, name) => page.locator(`head meta[property="${name}"]`);

test("a holo has its own binder, and is the best copy in the classic one", async ({
  page,
  join,
}) => {
  await visit(page, zooOf(await join("Holo", { ...HOLOS, [`card:${beast(4)}`]: 1 })));
  const first = pockets(page).first();
  await expect(first).toHaveText(/^Holo ×2Bête 001/);
  await expect(page.getByRole("main")).toContainText("4 / 110");
  const bestArt = await first.locator("img").getAttribute("src");
  await first.getByRole("link").click();
  const picture = page.locator(".tilt img");
  await expect(picture).toHaveAttribute("src", bestArt);
  await button(page, "Owned: ×0").click();
  await expect(picture).not.toHaveAttribute("src", bestArt);
  await page.keyboard.press("Escape");

  await link(page, "Holo").click();
  await expect(page.getByRole("progressbar", { name: "Holos" })).toHaveAttribute(
    "aria-valuenow",
    "3",
  );
  await expect(first).toContainText(/×2\s*Bête 001/);
  await expect(first.locator("img")).toHaveAttribute("src", bestArt);
  await expect(pockets(page).nth(3)).toContainText("Not discovered yet");
});

test("a card's detail folds its odds away, and tilts", async ({ page, join }) => {
  await visit(page, zooOf(await join("Tilt", HOLOS), "?holo=1"));
  expect(await animated(page)).toEqual(["shimmer", "shimmer", "shimmer"]);
  await pockets(page).first().getByRole("link").click();
  const dialog = page.getByRole("dialog", { name: "Bête 001" });
  await expect(dialog.getByText("per opening")).toBeHidden();
  await dialog.getByText("Where to get it").click();
  await expect(dialog.getByText("per opening")).toBeVisible();
  // The 28 common cards share 70 % of draws, and 1 copy in 100 is a holo.
  await expect(dialog).toContainText(/Zoo pack\s*0\.025% per opening\s*≈ 1 in 4,000/);
  await expect(dialog).toContainText("Holos: ×2");
  await page.mouse.move(0, 0);
  await expect.poll(() => animated(page)).toContain("sway");

  const card = dialog.locator(".tilt");
  const { x, y, width } = await card.locator("..").boundingBox();
  for (const [share, lean] of [
    [0.25, -0.5],
    [0.75, 0.5],
  ]) {
    await page.mouse.move(x + width * share, y + 100);
    await expect
      .poll(() => card.evaluate((one) => Number(getComputedStyle(one).getPropertyValue("--x"))))
      .toBeCloseTo(lean, 1);
  }
  await expect(card).toHaveCSS("transform", /^matrix3d/);
});

test("a card tells who found it first, and is sold or traded from its dialog", async ({
  api,
  join,
  playerPage,
}) => {
  const [asset, other] = [`card:${beast(77)}`, `card:${beast(78)}`];
  const pioneer = await join("Pioneer", { [asset]: 1 });
  const dealer = await join("Dealer", { [asset]: 3, [other]: 1 });
  const page = await playerPage(dealer);
  const dialog = page.getByRole("dialog");
  const open = (owner, number) => visit(page, zooOf(owner, `?card=${beast(number)}`));
  await open(dealer, 77);
  await expect(dialog).toContainText(`Copies in existence4First found by${pioneer.name}`);
  await expectAccessible(page);

  await button(dialog, "Sell").click();
  await field(page, "Price for the whole stack").fill("13");
  await button(dialog, "Put on sale").click();
  await expect(dialog.first()).toContainText("Cheapest listing13");

  await open(pioneer, 77);
  await expect(button(dialog, "Ask for it in a trade")).toBeVisible();
  await expect(button(dialog, "Sell")).toHaveCount(0);
  await button(dialog, "Ask for it in a trade").click();
  await expect(page).toHaveURL(/\/trades\/\d+$/);
  const room = page.url();

  // The two already have a trade under way, so this card joins it.
  await open(dealer, 78);
  await button(dialog, "Trade").click();
  await field(page, "Who to trade with").fill(pioneer.name);
  await button(dialog, "Offer this card").click();
  await expect(page).toHaveURL(room);
  const [trade] = (await api.call(`/players/${dealer.uuid}/trades`)).rows;
  expect([trade.mine.items, trade.theirs.items]).toMatchObject([[{ asset: other }], [{ asset }]]);

  await api.call(`/players/${pioneer.uuid}/privacy`, { private: true });
  await open(dealer, 77);
  await expect(dialog).toContainText("First found byA private player");
});

test("a finished collection stays gilded when it grows", async ({ page, join, publish }) => {
  const player = await join("Gilder", { "card:écureuil": 1, "card:trap": 1 });
  const grown = zooConfig();
  grown.cards.hibou = { group: "forêt", number: 3 };
  await publish(grown);
  await visit(page, `/players/${player.name}/binder`);
  await expect(page.locator(".gilded")).toHaveText([/^Forêt Once complete2 \/ 3/]);
});

test("with reduced motion, a holo neither sways nor tilts", async ({ visitorPage, join }) => {
  const page = await visitorPage({ reducedMotion: "reduce" });
  await visit(page, zooOf(await join("Still", HOLOS), `?holo=1&card=${beast(1)}`));
  const card = page.locator(".tilt");
  await expect(card).toBeVisible();
  expect(await animated(page)).toEqual([]);
  await card.hover({ position: { x: 20, y: 20 } });
  await expect(card).toHaveCSS("--x", "0");
});

test("hostile markup stays text", async ({ page, join }) => {
  const player = await join("Trap", { "card:trap": 1 });
  await visit(page, `/players/${player.name}/binder/forêt?layout=double&card=trap`);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("heading", { level: 2 })).toHaveText(HOSTILE_TEXT);
  await expect(dialog).toContainText("<script>window.hacked=1</script>");
  await dialog.getByText("Click me").click();
  const injected = "[onerror], [href^='javascript'], [style*='hacked']";
  await expect(page.locator(injected)).toHaveCount(0);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  await expectAccessible(page);
});

test("a Bedrock player browses a collection with an accent", async ({
  page: visitor,
  join,
  playerPage,
}) => {
  const bedrock = { uuid: "00000000-0000-0000-0009-01f64f65c7c3", name: ".Name" };
  const page = await playerPage(await join(bedrock, { "card:écureuil": 1 }));
  await page.getByRole("link", { name: "Écureuil" }).click();
  await page.getByRole("link", { name: "See in my binder" }).click();
  await expect(page.getByRole("dialog", { name: "Écureuil" })).toBeVisible();
  await expect(page).toHaveURL("/players/.Name/binder/for%C3%AAt?card=%C3%A9cureuil");
  await visit(page, page.url());
  await expect(page).toHaveTitle(/^Forêt · \.Name’s binder/);
  await visit(visitor, page.url());
  const picture = await page.request.get(await meta(visitor, "og:image").getAttribute("content"));
  expect(picture.headers()["content-type"]).toBe("image/png");
});

test("a binder's link preview follows its progress", async ({ page, api, join, site }) => {
  const player = await join("Proud", HOLOS);
  async function preview(found) {
    await visit(page, `/players/${player.name}/binder`);
    await expect(meta(page, "og:title")).toHaveAttribute("content", await title(page).innerText());
    await expect(meta(page, "og:description")).toHaveAttribute(
      "content",
      `${found} of 112 cards discovered`,
    );
    const address = await meta(page, "og:image").getAttribute("content");
    expect(new URL(address).origin).toBe(site.url);
    return { address, png: await (await page.request.get(address)).body() };
  }
  const before = await preview(3);
  const size = { format: "png", width: 1200, height: 630 };
  expect(await sharp(before.png).metadata()).toMatchObject(size);
  const twitterCard = page.locator("head meta[name='twitter:card']");
  await expect(twitterCard).toHaveAttribute("content", "summary_large_image");

  await api.grant(player, `card:${beast(4)}`);
  const after = await preview(4);
  expect(after.address).not.toBe(before.address);
  expect(after.png.equals(before.png)).toBe(false);
});

test("art is small and cacheable", async ({ page, join }) => {
  await visit(page, zooOf(await join("Art", HOLOS)));
  const address = await pockets(page).first().locator("img").getAttribute("src");
  const response = await page.request.get(address);
  const { etag, ...headers } = response.headers();
  expect(headers["content-type"]).toBe("image/png");
  expect(headers["cache-control"]).toMatch(/^public, max-age=\d{6,}/);
  expect(headers["set-cookie"]).toBeUndefined();
  expect((await response.body()).length).toBeLessThan(8000);
  const again = await page.request.get(address, { headers: { "if-none-match": etag } });
  expect(again.status()).toBe(304);
  expect((await page.request.get(`/art/${beast(1)}.png`)).status()).toBe(404);
});
