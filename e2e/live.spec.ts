import { zooConfig } from "./support/binder";
import { buy, card, list, main, stalls, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

/** Longer than a refresh takes to start, and than the overlap of a stream's replay. */
const LULL_MS = 1500;

/** The paths that the page renders from now on, apart from those that it prefetches. */
function watchRenders(page) {
  const paths = [];
  page.on("request", (request) => {
    const headers = request.headers();
    if (request.isNavigationRequest() || (headers.rsc && !headers["x-prefetch"]))
      paths.push(new URL(request.url()).pathname);
  });
  return paths;
}

/** Clicks without moving the pointer, so that nothing is prefetched. */
async function follow(page, path) {
  await page.locator(`header a[href="${path}"]`).first().dispatchEvent("click");
  await expect(page).toHaveURL(path);
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Puts a card on sale. Returns its seller, its stall on a page, and a function that buys it. */
async function offer(api) {
  const seller = await api.join("Seller", { [card(1)]: 1 });
  const buyer = await api.join("Buyer", { dust: 10 });
  const listing = await list(api, seller, card(1), 10);
  return {
    seller,
    stall: (page) => stalls(page).filter({ hasText: seller.name }),
    sell: () => buy(api, buyer, listing),
  };
}

test("the market, trades and inbox render once, loaded or reached by a link", async ({
  join,
  playerPage,
}) => {
  const page = await playerPage(await join("Reader"));
  await page.waitForTimeout(LULL_MS);
  const renders = watchRenders(page);
  const paths = ["/market", "/trades", "/inbox"];
  for (const go of [visitLive, follow]) {
    for (const path of paths) {
      await go(page, path);
      await page.waitForTimeout(LULL_MS);
    }
  }
  expect(renders).toEqual([...paths, ...paths]);
});

test("a sale between the render and the stream's opening is not missed", async ({
  api,
  page: market,
  playerPage,
}) => {
  const { seller, stall, sell } = await offer(api);
  const inbox = await playerPage(seller);
  await inbox.waitForTimeout(LULL_MS);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  for (const page of [market, inbox])
    await page.route("**/api/live*", (route) => released.then(() => route.continue()));
  const renders = watchRenders(market);
  await Promise.all([visit(market, "/market"), visit(inbox, "/inbox")]);
  await sell();
  await inbox.waitForTimeout(LULL_MS);
  await expect(stall(market)).toHaveCount(1);
  await expect(main(inbox)).not.toContainText("bought your listing");

  release();
  await expect(stall(market)).toHaveCount(0);
  await expect(main(inbox)).toContainText("bought your listing");
  expect(renders).toEqual(["/market"]);
});

test("a market page that Back restores loses what was sold meanwhile", async ({ api, page }) => {
  const { stall, sell } = await offer(api);
  await page.clock.install();
  await page.waitForTimeout(LULL_MS);
  await visitLive(page, "/market");
  await expect(stall(page)).toHaveCount(1);
  await follow(page, "/leaderboards");
  await sell();
  // The browser takes this for a long absence, which no link's page could be as old as.
  await page.clock.fastForward("10:00");
  const renders = watchRenders(page);
  await page.goBack();
  await expect(page).toHaveURL("/market");
  await expect(page.locator(".listings")).toBeAttached();
  await expect(stall(page)).toHaveCount(0);
  expect(renders).toEqual([]);
});

test("a tab that comes back catches up, and only a player's renders again", async ({
  api,
  join,
  page: visitor,
  playerPage,
}) => {
  const { stall, sell } = await offer(api);
  const player = await playerPage(await join("Player"));
  await player.waitForTimeout(LULL_MS);
  const pages = [visitor, player];
  for (const page of pages) {
    await visitLive(page, "/market");
    await expect(stall(page)).toHaveCount(1);
    await setHidden(page, true);
  }
  const renders = pages.map(watchRenders);
  await sell();
  for (const page of pages) {
    await setHidden(page, false);
    await expect(stall(page)).toHaveCount(0);
  }
  await expect.poll(() => renders).toEqual([[], ["/market"]]);
});
