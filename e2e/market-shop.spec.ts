import { beast, zooConfig } from "./support/binder";
import {
  card,
  dialog,
  fact,
  fillIn,
  itemPage,
  list,
  order,
  sell,
  stalls,
  submit,
  vaultOf,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import {
  button,
  expectAccessible,
  failure,
  field,
  link,
  visit,
  captureAction,
  replayAction,
} from "./support/pages";

const booster = (name, more) => ({ name, cards: 3, collections: ["zoo"], price: 500, ...more });

test.use({
  siteConfig: {
    ...zooConfig(),
    boosters: {
      gold: booster("Golden", { cards: 1, guaranteed_rarity: "EPIC" }),
      past: booster("Bygone", { sale: { from: "2020-01-01", until: "2020-01-31" } }),
    },
  },
});

test("the market's search, filters and sort live in the URL", async ({ api, join, playerPage }) => {
  const holo = `holo:${beast(1)}`;
  const seller = await join("Seller", {
    [card(1)]: 1,
    [card(2)]: 1,
    [holo]: 1,
    "card:écureuil": 1,
  });
  await list(api, seller, card(1), 10);
  await list(api, seller, card(2), 300);
  await list(api, seller, holo, 80);
  await list(api, seller, "card:écureuil", 250, { currency: "money" });
  const [plain, rare, shiny, squirrel] = [
    /Bête 001Common(?!Holo)/,
    /Bête 002/,
    /Bête 001.*Holo/,
    /Écureuil/,
  ];
  const page = await playerPage(await join("Browser", { [card(2)]: 1 }));
  await visit(page, "/market");
  await expect(stalls(page)).toHaveText([squirrel, shiny, rare, plain]);
  await expectAccessible(page);

  for (const [label, act, value, query, shown] of [
    ["Search by name", "fill", "ECUREUIL", "q=ECUREUIL", [squirrel]],
    ["Collection", "selectOption", "Zoo", "collection=zoo", [shiny, rare, plain]],
    ["Rarity", "selectOption", "Rare", "rarity=RARE", [rare]],
    ["Type", "selectOption", "Holos", "type=holo", [shiny]],
    ["Currency", "selectOption", "Money", "currency=money", [squirrel]],
    ["Min. price", "fill", "80", "min=80", [shiny, rare]],
    ["Max. price", "fill", "10", "max=10", [squirrel, plain]],
    ["Missing from my binder", "setChecked", true, "missing=1", [squirrel, shiny, plain]],
    ["Sort", "selectOption", "Oldest first", "sort=oldest", [plain, rare, shiny, squirrel]],
  ]) {
    await field(page, label)[act](value);
    await expect(page).toHaveURL(`/market?${query}`);
    await expect(stalls(page)).toHaveText(shown);
    await link(page, "Clear the filters").click();
    await expect(page).toHaveURL("/market");
    await expect(stalls(page)).toHaveText([squirrel, shiny, rare, plain]);
  }

  await visit(page, "/market?q=bete&sort=dearest&rarity=nonsense&after=nonsense");
  await expect(field(page, "Search by name")).toHaveValue("bete");
  await expect(stalls(page)).toHaveText([rare, shiny, plain]);
  await field(page, "Max. price").fill("19,99");
  await expect(stalls(page)).toHaveText([plain]);
  await field(page, "Min. price").fill("ten");
  await expect(failure(page)).toContainText("The minimum price is not applied");

  await test.step("a good deal has a badge, and comes first in its sort", async () => {
    await api.grant(seller, card(2), 4);
    const buyer = await join("Shy", { dust: 90 });
    await api.call(`/players/${buyer.uuid}/privacy`, { private: true });
    for (const price of [29, 30, 31]) await sell(api, seller, buyer, card(2), price);
    await list(api, seller, card(2), 20);
    await visit(page, "/market?sort=deals");
    await expect(stalls(page).first()).toHaveText(
      /20Good dealMedian\s30Shop\s40Ends in\s(2.d|48.h)/,
    );
    await expect(page.getByText("Good deal")).toHaveCount(1);

    await visit(page, "/market/prices");
    await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText([
      "20",
      "–",
      "30",
      "–",
      "3",
      "6",
    ]);
    await link(page, "From").click();
    await expect(page.getByRole("rowheader")).toContainText([/Bête 001/, /Bête 002/]);
    await expectAccessible(page);

    await link(page, /^Bête 002 Rare$/).click();
    await expect(page.getByText(`${seller.name} to A private player`)).toHaveCount(3);
    expect(await page.content()).not.toContain(buyer.name);
    await button(page, "Inspect Bête 002").click();
    await expect(dialog(page)).toContainText("Légende 002");
  });

  await test.step("the list view is remembered", async () => {
    await visit(page, "/market");
    await button(page, "Show as a list").click();
    await expect(page.locator(".as-list")).toBeVisible();
    await expectAccessible(page);
    expect(await (await page.request.get("/market")).text()).toContain("listings as-list");
    await button(page, "Show as a grid").click();
    expect(await (await page.request.get("/market")).text()).toContain("listings as-grid");
  });
});

test("the shop shows the odds, and sells what is in season", async ({ api, join, playerPage }) => {
  const player = await join("Shopper", { dust: 1040 });
  const page = await playerPage(player);
  await visit(page, "/shop");
  await expect(stalls(page)).toHaveText([/Zoo pack/, /Forêt pack/, /Golden/]);
  await expectAccessible(page);
  await button(stalls(page).last(), /^Buy /).click();
  await expect(dialog(page).locator("dl").first()).toHaveText(/^Epic80%Legendary20%Holo1%$/);
  await fillIn(page, { Quantity: "3" });
  await expect(button(page, "Confirm")).toBeDisabled();
  await fillIn(page, { Quantity: "2" });
  await expectAccessible(page);
  await submit(page);

  await visit(page, "/shop/cards?q=bete+002");
  await expectAccessible(page);
  await button(page, /^Buy /).click();
  await submit(page);
  expect(await vaultOf(api, player)).toEqual({ "booster:gold": 2, [card(2)]: 1 });
});

test("recycling duplicates keeps one of each, and every holo", async ({
  api,
  join,
  playerPage,
}) => {
  const holo = `holo:${beast(1)}`;
  const player = await join("Recycler", { [card(1)]: 1, [card(4)]: 3, [holo]: 2 });
  const page = await playerPage(player);
  await visit(page, "/shop/recycling");
  await button(page, "Add all duplicates").click();
  await expectAccessible(page);
  await button(page, "Recycle").click();
  await expect(fact(page, "Cards destroyed")).toHaveText("2");
  await expect(fact(page, "Dust")).toHaveText("100");
  await expect(fact(page, "Packs expected")).toHaveText("2");
  await expectAccessible(page);
  await button(dialog(page), "Recycle").click();
  await expect(page.getByRole("dialog", { name: "Recycled" })).toContainText(/100.*×2\s*Zoo pack/);
  await expectAccessible(page);
  expect(await vaultOf(api, player)).toEqual({
    [card(1)]: 1,
    [card(4)]: 1,
    [holo]: 2,
    dust: 100,
    "pack:zoo_pack": 2,
  });
});

test("a secret card is unseen in the shop, items, orders and trades", async ({
  api,
  join,
  playerPage,
}) => {
  const finder = await join("Finder", { "card:zoo_yeti": 2, [card(9)]: 2, dust: 10 });
  const seeker = await join("Seeker", { [card(10)]: 2 });
  await order(api, finder, "card:zoo_yeti", 5);
  const { id } = await api.call(`/players/${seeker.uuid}/trades`, { partner: finder.uuid });
  const [finds, seeks] = await Promise.all([playerPage(finder), playerPage(seeker)]);
  const sent = async (page, address) => (await page.request.get(address)).text();
  const secret = /Abominable|zoo_yeti/;

  for (const address of [
    "/shop/cards?rarity=EPIC",
    "/market/items?rarity=EPIC",
    "/market/prices?rarity=EPIC",
    "/market/orders",
  ]) {
    expect(await sent(finds, address), address).toMatch(secret);
    expect(await sent(seeks, address), address).not.toMatch(secret);
  }
  for (const address of ["/trades", `/trades/${id}?theirs=1`]) {
    const html = await sent(seeks, address);
    expect(html, address).toContain("Bête 009");
    expect(html, address).not.toMatch(secret);
  }
  expect(await sent(finds, "/market/items/card/zoo_yeti")).toContain("Abominable");
  expect(await sent(seeks, "/market/items/card/zoo_yeti")).not.toContain("Abominable");

  await visit(seeks, "/market/items?q=bete+01");
  await expectAccessible(seeks);

  await test.step("a card that is not found is masked, and can be wished for and ordered", async () => {
    await api.grant(finder, card(77), 1);
    await api.grant(seeker, "dust", 3);
    await visit(finds, itemPage(77));
    const art = await finds.locator(".tilt img").getAttribute("src");
    const traces = new RegExp(`Bête 077|Légende 077|${beast(77)}|${art}`);

    await visit(seeks, "/market/items?page=2");
    await link(seeks, "Zoo No. 77").click();
    await expect(seeks).toHaveTitle(/^Zoo No. 77/);
    const wish = await captureAction(seeks, () => button(seeks, "Add to my wishlist").click());
    const answer = await replayAction(seeks, wish);
    expect(answer).toContain("Zoo No. 77");
    expect(answer).not.toMatch(traces);
    await button(seeks, "Place a buy order").click();
    await fillIn(seeks, { Price: "3" });
    await submit(seeks);
    await expectAccessible(seeks);
    expect((await api.call(`/players/${seeker.uuid}/wishlist`)).assets).toEqual([card(77)]);
    expect((await api.call(`/orders?buyer=${seeker.uuid}`)).rows).toMatchObject([
      { asset: card(77) },
    ]);

    const addresses = [
      ...[seeks.url(), "/market/items?page=2", "/market/prices?sort=bid", "/market/orders"],
      ...["/market/mine", "/market/items?q=077", "/market/prices?q=bete+0777"],
    ];
    for (const address of addresses)
      expect(await sent(seeks, address), address).not.toMatch(traces);
    await list(api, finder, card(77), 900);
    for (const address of addresses) expect(await sent(seeks, address), address).toMatch(traces);
  });
});
