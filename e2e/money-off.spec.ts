import { zooConfig } from "./support/binder";
import { card, dialog, itemPage, list, order, rows, sell } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, visit } from "./support/pages";

const shop = { money: { pack_price: 2, card_price: { COMMON: 1 } } };

test.use({ siteConfig: zooConfig({ shop }) });

const MONEY = /.{0,30}(money|currenc|transfer|argent\b|monnaie|virement|12[.,]34).{0,30}/gi;

/**
 * Finds mentions of money in the page's text, its options, and the names and addresses of its
 * images.
 */
async function mentions(page) {
  const shown = await page.evaluate(() => [
    document.body.innerText,
    ...[...document.querySelectorAll("option")].map(({ text }) => text),
    ...[...document.images].map(({ alt, src }) => `${alt} ${src}`),
  ]);
  return shown.join("\n").match(MONEY) ?? [];
}

test("once money is off, no page mentions it", async ({
  api,
  join,
  site,
  publish,
  playerPage,
  staffPage,
}) => {
  const rich = await join("Rich", { [card(1)]: 9, money: 100_000, dust: 100 });
  const other = await join("Other", { [card(1)]: 9, money: 100_000, dust: 100 });
  const inMoney = [card(1), 1234, { currency: "money" }];
  await sell(api, rich, other, ...inMoney);
  // This seller spends the proceeds, so that a reversal would fall short in money.
  const spender = await join("Spender", { [card(1)]: 1 });
  const sale = await sell(api, spender, other, ...inMoney);
  for (const player of [rich, other]) {
    await list(api, player, ...inMoney);
    await order(api, player, ...inMoney);
  }
  await order(api, other, card(1), 5);
  const transfer = await api.call(`/players/${spender.uuid}/transfers`, {
    to: rich.name,
    amount: 1000,
  });
  const trade = await api.call(`/players/${rich.uuid}/trades`, {
    partner: other.uuid,
    give: [{ asset: "money", amount: 1234 }],
  });
  const [player, { page: admin }] = await Promise.all([playerPage(rich), staffPage("admin")]);
  await visit(player, "/market/history");
  expect(await mentions(player)).not.toEqual([]);

  await publish(zooConfig({ shop, money: { enabled: false } }));
  await visit(player, "/market/history?kind=sale");
  await expect(rows(player)).toHaveText([/gave1 × Bête 001gota payment \(amount hidden\)/]);
  const tours = [
    [
      player,
      {
        "/": [],
        "/vault": [],
        "/inbox": [],
        "/market?currency=money": [],
        "/market/orders": [],
        "/market/prices?currency=money": [],
        "/market/mine": [],
        "/market/history?kind=all": [],
        [`${itemPage(1)}?currency=money`]: [
          /^(Put on sale|Mettre en vente)/,
          /^(Place|Passer)/,
          /^(Sell to|Vendre aux)/,
        ],
        "/shop": [/^(Buy|Acheter) /],
        "/shop/cards?q=001": [],
        "/shop/sets/for%C3%AAt?currency=money": [],
        "/trades": [],
        [`/trades/${trade.id}`]: [],
      },
    ],
    [
      admin,
      {
        "/staff/trades?kind=all": [],
        [`/staff/trades/${sale}`]: [/^(Reverse|Annuler)/],
        [`/staff/trades/${transfer.id}`]: [],
        [`/staff/players/${rich.name}`]: [/^(Grant|Donner)/],
        "/staff/listings": [],
        "/staff/flags": [],
        "/staff/economy": [],
        "/admin": [],
      },
    ],
  ];
  async function tour([page, stops], language) {
    await page.context().addCookies([{ name: "classeur.locale", value: language, url: site.url }]);
    for (const [address, dialogs] of Object.entries(stops)) {
      await visit(page, address);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect.soft(await mentions(page), `${address} in ${language}`).toEqual([]);
      for (const name of dialogs) {
        await page.getByRole("main").getByRole("button", { name }).first().click();
        await expect(dialog(page)).toBeVisible();
        expect.soft(await mentions(page), `${name} on ${address}`).toEqual([]);
        await button(page, /^(Close|Fermer)$/).click();
      }
    }
  }
  for (const language of ["en", "fr"]) await Promise.all(tours.map((one) => tour(one, language)));
});
