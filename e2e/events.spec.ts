import { eventConfig, PLANTED } from "../test/events";
import { expect, test } from "./support/fixtures";
import { expectAccessible, link, visit } from "./support/pages";

const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
const between = (from, until) => eventConfig({ from: day(from), until: day(until) });

const pagesOf = ({ name }) => [
  ...["/", "/objectives", "/titles", "/vault", "/inbox", "/trades", "/showcase"],
  ...["", "/cards", "/sets", "/recycling"].map((tab) => `/shop${tab}`),
  ...["", "/items", "/items?q=lantern", "/prices", "/orders", "/auctions"].map(
    (tab) => `/market${tab}`,
  ),
  "/market/items/booster/crate",
  "/leaderboards?board=firsts",
  ...["", "/binder", "/binder/farm"].map((tab) => `/players/${name}${tab}`),
];

const routesOf = ({ uuid }) => [
  ...["/game-profile", "/price-table", "/leaderboards/firsts"],
  ...["", "/shop", "/objectives", "/titles", "/stats", "/placeholders"].map(
    (route) => `/players/${uuid}${route}`,
  ),
];

/** Asking for these by name must fail, as it does for something that does not exist. */
const ownPagesOf = ({ name }) => [
  `/players/${name}/binder/zyzzy`,
  "/shop/sets/zyzzy",
  "/market/items/card/zyzzy_lantern",
  "/market/items/booster/zyzzy_box",
];

test("an event is nowhere before its dates, featured during them, and past afterwards", async ({
  api,
  join,
  page: visitor,
  playerPage,
  publish,
}) => {
  await publish(between(-5, 5));
  const player = await join("Fairgoer", { dust: 500, "card:pig": 1, "booster:crate": 1 });
  const page = await playerPage(player);
  const feature = (of) => of.locator("section", { has: of.getByRole("timer") });

  /** The addresses whose whole answer, as HTML or as data for a navigation, names the event. */
  async function mentions() {
    const found = new Set();
    const search = (address, text) => PLANTED.test(text) && found.add(address);
    for (const address of pagesOf(player)) {
      for (const [reader, headers] of [
        [page, {}],
        [visitor, { rsc: "1", "accept-language": "fr" }],
      ]) {
        const response = await reader.request.get(address, { headers });
        expect(response.status(), address).toBe(200);
        search(address, await response.text());
      }
    }
    for (const route of routesOf(player)) search(route, JSON.stringify(await api.call(route)));
    return [...found];
  }
  const statusesOf = (addresses) =>
    Promise.all(addresses.map(async (address) => (await page.request.get(address)).status()));

  let named;
  await test.step("while it runs, the home page counts down and the shop gives the last day", async () => {
    await visit(visitor, "/");
    await expect(feature(visitor)).toContainText("Zyzzy Box drops from 1 kill in 1");
    await expect(visitor.getByRole("timer")).toContainText(/[456] days/);
    await expectAccessible(visitor);
    await visit(page, "/");
    const pictures = await feature(page)
      .locator("img")
      .evaluateAll((all) => all.map(({ src }) => src));
    named = [...ownPagesOf(player), ...pictures];
    expect(await statusesOf(named)).toEqual(named.map(() => 200));
    await link(page, "Get a booster").click();
    await expect(page.getByRole("listitem").filter({ hasText: "Zyzzy Box" })).toContainText(
      "On sale until",
    );
    expect(await mentions()).toEqual(
      expect.arrayContaining(["/", "/shop", "/titles", "/market/items", "/game-profile"]),
    );
  });

  await test.step("before, no page, route or picture has a trace of it", async () => {
    await publish(between(5, 10));
    expect(await mentions()).toEqual([]);
    named.push("/market/items/card/zyzzy_lantern/preview.png");
    expect(await statusesOf(named)).toEqual(named.map(() => 404));
  });

  await test.step("afterwards, it is among the past events", async () => {
    await publish(between(-10, -5));
    for (const address of ["/", `/players/${player.name}/binder`]) {
      await visit(page, address);
      await expect(page.locator("section", { hasText: "Past events" })).toContainText("Zyzzy Fair");
      await expect(page.getByRole("timer")).toHaveCount(0);
      await expectAccessible(page);
    }
  });
});
