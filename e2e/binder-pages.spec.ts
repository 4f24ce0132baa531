import { beast, expectCards, pockets, range, zooConfig, zooOf } from "./support/binder";
import { visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, reload, title, visit } from "./support/pages";
import { watchRenders } from "./support/requests";

test.use({ siteConfig: zooConfig() });

async function swipe(page, across) {
  const { y } = await page.locator(".sheet").first().boundingBox();
  const from = { x: 180 - across / 2, y: y + 40 };
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: from.x + across, y: from.y });
  await touch("touchEnd");
}

test("the grid has 45 cards a page, turned by button and by key", async ({ page, join }) => {
  await visit(page, zooOf(await join("Grid")));
  await expectCards(page, range(1, 45));
  await expect(link(page, "Previous page")).toBeDisabled();
  await link(page, "Next page").click();
  await expectCards(page, range(46, 90));
  await page.keyboard.press("ArrowRight");
  await expectCards(page, range(91, 110));
  await expect(page.getByText("Page 3 of 3")).toBeVisible();
  await expect(link(page, "Next page")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  await expectCards(page, range(46, 90));
  await reload(page);
  await expectCards(page, range(46, 90));
});

// The browser loads cards in batches of 45, or of 44 in the two-page layout. Each test turns past
// the end of the first batch, and back.
for (const [layout, spreads] of [
  ["binder", [[44], [45], [46], [47]]],
  ["double", [range(41, 42), range(43, 44), range(45, 46), range(47, 48)]],
]) {
  test(`the ${layout} layout turns across batches`, async ({ page, join }) => {
    await visit(page, zooOf(await join("Turner"), `?layout=${layout}&at=${spreads[0][0]}`));
    for (const numbers of spreads.slice(1)) {
      await page.keyboard.press("ArrowRight");
      await expectCards(page, numbers);
    }
    for (const numbers of spreads.toReversed().slice(1)) {
      await link(page, "Previous page").click();
      await expectCards(page, numbers);
    }
  });
}

test("every fast press counts, also while the next batch is on its way", async ({ page, join }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/binder/pockets?*", (route) => held.then(() => route.continue()));
  await visit(page, zooOf(await join("Hasty"), "?layout=binder&at=40"));
  const press = async (key, times) => {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  };
  await press("ArrowRight", 10);
  await press("ArrowLeft", 7);
  await expectCards(page, [43]);
  await press("ArrowRight", 10);
  release();
  await expectCards(page, [53]);
  await expect(page).toHaveURL(/at=53/);
});

for (const [layout, numbers] of [
  ["grid", range(46, 90)],
  ["binder", [46]],
  ["double", [47, 48]],
]) {
  test(`the ${layout} layout has its next page and pictures ready`, async ({ page, join }) => {
    const player = await join("Ready", { [`card:${beast(numbers[0])}`]: 1 });
    const picture = page.waitForResponse(/\/art\/[\w-]{16}\.png$/);
    await visit(page, zooOf(player, `?layout=${layout}&at=${numbers[0] - 1}`));
    await (await picture).finished();
    await page.context().setOffline(true);
    await page.keyboard.press("ArrowRight");
    await expectCards(page, numbers);
    await expect(pockets(page).first().locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  });
}

test("a card opens before its details come, and renders no page", async ({ page, join }) => {
  await visit(page, zooOf(await join("Quick", { [`card:${beast(1)}`]: 2 })));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/binder/card?*", (route) => held.then(() => route.continue()));
  const renders = watchRenders(page);
  await pockets(page).getByRole("link").click();
  const dialog = page.getByRole("dialog", { name: "Bête 001" });
  await expect(dialog).toContainText(/Zoo · No\. 1.*Common.*Owned: ×2.*Loading…/);
  release();
  await expect(dialog).toContainText(/Légende 001.*Where to get it/);
  await expect(button(dialog, "Withdraw to the game")).toHaveCount(0);
  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await page.goForward();
  await expect(dialog).toContainText("Where to get it");
  expect(renders).toEqual([]);
  await reload(page);
  await expect(dialog).toContainText("Where to get it");
});

test("a page that was loaded ahead follows a live change", async ({ api, join, playerPage }) => {
  const player = await join("Ahead", { [`card:${beast(50)}`]: 1, [`card:${beast(1)}`]: 1 });
  const page = await playerPage(player);
  await Promise.all([page.waitForResponse(/binder\/pockets/), visitLive(page, zooOf(player))]);
  await api.grant(player, `card:${beast(50)}`);
  await api.grant(player, `card:${beast(1)}`);
  await expect(pockets(page).first()).toContainText("×2");
  await page.keyboard.press("ArrowRight");
  await expect(pockets(page).nth(4)).toContainText(/×2\s*Bête 050/);
});

test("a turned page rustles only while sound is on", async ({ page, join }) => {
  await page.addInitScript(() => {
    window.rustles = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.rustles++;
      start.apply(this, when);
    };
  });
  await visit(page, zooOf(await join("Listener")));
  await page.keyboard.press("ArrowRight");
  await expectCards(page, range(46, 90));
  await button(page, "Sound").click();
  expect(await page.evaluate("rustles")).toBe(0);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => page.evaluate("rustles")).toBeGreaterThan(0);
});

test("a phone shows cards at once, and a swipe turns the page", async ({ visitorPage, join }) => {
  const page = await visitorPage({ hasTouch: true, viewport: { width: 360, height: 740 } });
  const player = await join("Swiper");
  await visit(page, zooOf(player));
  await expect(pockets(page).nth(5)).toBeInViewport({ ratio: 1 });
  await visit(page, zooOf(player, "?layout=binder&at=44"));
  await swipe(page, -30);
  for (const [across, number] of [
    [-150, 45],
    [-150, 46],
    [150, 45],
  ]) {
    await swipe(page, across);
    await expectCards(page, [number]);
  }
});

test("switching layout keeps the place, and is remembered", async ({ page, join }) => {
  const player = await join("Switcher");
  await visit(page, zooOf(player, "?page=2"));
  await link(page, "One card").click();
  await expectCards(page, [46]);
  await page.keyboard.press("ArrowRight");
  await expectCards(page, [47]);
  await link(page, "Grid").click();
  await expectCards(page, range(46, 90));
  await link(page, "Two pages").click();
  await expectCards(page, [47, 48]);
  await visit(page, zooOf(player));
  await expectCards(page, [1, 2]);
});

test("the config sets the default layout", async ({ page, join, publish }) => {
  await publish(zooConfig({ gui: { collection: { mode: "DOUBLE" } } }));
  const player = await join("Default");
  await visit(page, zooOf(player));
  await expectCards(page, [1, 2]);
  await visit(page, zooOf(player, "?layout=grid"));
  await expectCards(page, range(1, 45));
});

test("search and filters live in the address", async ({ page, join }) => {
  const gifts = { [`card:${beast(1)}`]: 1, [`card:${beast(2)}`]: 3, [`card:${beast(101)}`]: 2 };
  await visit(page, zooOf(await join("Filter", gifts), "?at=91"));
  await field(page, "Name or number").fill("bete");
  await expectCards(page, [1, 2, 101]);
  await field(page, "Cards shown").selectOption("Duplicates");
  await expectCards(page, [2, 101]);
  await field(page, "Rarity").selectOption("Rare");
  await expectCards(page, [2]);
  await expect(page).toHaveURL(/\?q=bete&show=duplicates&rarity=RARE$/);

  await link(page, "Forêt").click();
  await expect(title(page)).toHaveText("Forêt");
  await page.goBack();
  await expectCards(page, [2]);
  await reload(page);
  await expect(field(page, "Name or number")).toHaveValue("bete");
  await expect(field(page, "Rarity")).toHaveValue("RARE");

  await field(page, "Cards shown").selectOption("Missing");
  await expect(page.getByText("No card matches")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Clear the filters").click();
  await expectCards(page, range(1, 45));
  await expect(field(page, "Name or number")).toHaveValue("");
  await field(page, "Cards shown").selectOption("Missing");
  await expectCards(page, range(3, 47));
});

test("Back restores a filter's field even while it has the focus", async ({ page, join }) => {
  await visit(page, zooOf(await join("Back"), "?q=nothing"));
  await link(page, "Clear the filters").click();
  await expectCards(page, range(1, 45));
  await field(page, "Name or number").focus();
  await page.goBack();
  await expect(page.getByText("No card matches")).toBeVisible();
  await expect(field(page, "Name or number")).toHaveValue("nothing");
});

test("a card's detail closes by Back, Escape or button, in place", async ({ page, join }) => {
  await visit(page, zooOf(await join("Detail", { [`card:${beast(50)}`]: 1 }), "?at=46"));
  const card = pockets(page).getByRole("link");
  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press("Escape"),
    () => button(page, "Close").click(),
  ]) {
    await card.click();
    await expect(page.getByRole("dialog", { name: "Bête 050" })).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await close();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectCards(page, range(46, 90));
    await expect(card).toBeFocused();
  }
});
