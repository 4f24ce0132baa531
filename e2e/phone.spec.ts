import sharp from "sharp";
import { range, zooConfig } from "./support/binder";
import { card, dialog, list, main, vaultOf } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, link, title, visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const tabs = (page) => page.getByRole("navigation", { name: "Main" });

/** Asserts that all of an element is on the screen, and clear of the bar of tabs. */
async function expectInSight(page, element) {
  await expect(element).toBeInViewport({ ratio: 1 });
  const [{ y, height }, bar] = [await element.boundingBox(), await tabs(page).boundingBox()];
  expect(y + height).toBeLessThanOrEqual(bar.y);
}

test("on a phone, tabs lead everywhere and cards come first", async ({ api, join, playerPage }) => {
  const player = await join("Thumb", { [card(1)]: 2, [card(2)]: 1, "pack:zoo_pack": 2 });
  await list(api, player, card(1), 10);
  const page = await playerPage(player, PHONE);

  await test.step("a card of the vault is sold on the spot", async () => {
    await expectInSight(page, main(page).locator(".tiles > li").first());
    await page.getByRole("link", { name: "Bête 002" }).tap();
    await expect(dialog(page)).toContainText("1 in your vault");
    await expectAccessible(page);
    await button(page, "Put on sale").tap();
    await page.getByLabel("Price for the whole stack").fill("7");
    await button(dialog(page).last(), "Put on sale").tap();
    await expect(dialog(page)).toHaveCount(0);
    await expect(page).toHaveURL("/vault");
    expect(await vaultOf(api, player)).not.toHaveProperty([card(2)]);
  });

  await test.step("the market shows a listing, and that its sections scroll", async () => {
    await link(tabs(page), "Market").tap();
    await expectInSight(page, page.locator(".listings > li").first());
    const sections = page.getByRole("navigation", { name: "Sections" });
    await expect(sections).toHaveAttribute("data-hides", "right");
    await link(sections, "History").click();
    await expect(sections).toHaveAttribute("data-hides", "left");
  });

  await test.step("the other pages are under More", async () => {
    await expect(tabs(page).getByRole("link")).toHaveText(["Binder", "Vault", "Market", "Trades"]);
    const more = button(tabs(page), "More");
    await more.press("Enter");
    await page.keyboard.press("Tab");
    await expect(link(tabs(page), "Shop")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(more).toBeFocused();
    await more.tap();
    await link(tabs(page), "Leaderboards").tap();
    await expect(title(page)).toHaveText("Leaderboards");
    await expect(more).toHaveAttribute("aria-expanded", "false");
  });
});

test("twenty cards a side are traded on a phone", async ({ api, join, playerPage }) => {
  const stacks = (from) => range(from, from + 19).map((one) => ({ asset: card(one), amount: 1 }));
  const sums = ["dust", "money"].map((asset) => ({ asset, amount: 1_000_000 }));
  const [give, ask] = [[...stacks(1), ...sums], stacks(31)];
  const owning = (some) => Object.fromEntries(some.map(({ asset, amount }) => [asset, amount]));
  const [ana, bob] = await Promise.all([join("Ana", owning(give)), join("Bob", owning(ask))]);
  const { id } = await api.call(`/players/${ana.uuid}/trades`, { partner: bob.uuid, give, ask });
  const page = await playerPage(bob, PHONE);
  await visit(page, `/trades/${id}`);
  await button(page, "Accept").tap();
  await expectInSight(page, button(page, "Confirm"));
  await button(page, "Add one: Bête 050").scrollIntoViewIfNeeded();
  await expectInSight(page, button(page, "Confirm"));
  await button(page, /^You give 20 items, you get 20 items \+ 950,000/).tap();
  await expectInSight(page, page.getByRole("region", { name: "You give" }));
  await expectAccessible(page);
});

test("the site can be installed as an app, under its own name", async ({ page, publish }) => {
  await publish(zooConfig());
  await visit(page, "/");
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { name, display, icons } = JSON.parse(data);
  expect({ name, display }).toEqual({ name: await page.title(), display: "standalone" });
  expect(name).not.toBe("Classeur");
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of [...icons, { src: "/apple-touch-icon.png", sizes: "180x180" }]) {
    const response = await page.request.get(src);
    expect(response.headers()["cache-control"]).toBe("public, max-age=86400");
    const { width, height } = await sharp(await response.body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
