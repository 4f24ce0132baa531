import { zooConfig } from "./support/binder";
import { card, dialog, fillIn, itemPage, list, stalls, submit, vaultOf } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, field, visit } from "./support/pages";

const withBooster = (terms, settings) => ({
  ...zooConfig(settings),
  boosters: { gold: { name: "Golden", cards: 3, price: 500, money_price: 2, ...terms } },
});

test.use({ siteConfig: withBooster() });

test("a purchase keeps to what the player chose and saw, as the config changes under it", async ({
  api,
  join,
  publish,
  playerPage,
}) => {
  const player = await join("Shopper", { dust: 2000, money: 9100 });
  const page = await playerPage(player);
  const noMoney = { money: { enabled: false } };
  const refusal = dialog(page).getByRole("alert");
  await visit(page, "/shop");
  await button(page, "Buy Golden").click();
  await field(page, "Currency").selectOption("Money");

  await publish(withBooster({ price: 600 }, noMoney));
  // A grant makes the page refresh while the dialog is open.
  await api.grant(player, "dust", 1);
  await expect(dialog(page)).toContainText("This currency has just been turned off.");
  await expect(field(page, "Currency")).toHaveValue("money");
  await expect(button(page, "Confirm")).toBeDisabled();
  await field(page, "Currency").selectOption("Dust");
  await button(page, "Confirm").click();
  await expect(refusal).toContainText("This has changed since you opened it");

  await publish(withBooster({ price: 600, cards: 1 }, noMoney));
  await button(page, "Confirm").click();
  await expect(dialog(page)).toContainText("1 card");
  await expect(refusal).toContainText("This has changed since you opened it");
  expect(await vaultOf(api, player)).toEqual({ dust: 2001, money: 9100 });
  await submit(page);
  expect(await vaultOf(api, player)).toEqual({ dust: 1401, money: 9100, "booster:gold": 1 });

  await button(page, "Buy Golden").click();
  await publish(withBooster({ sale: { from: "2020-01-01", until: "2020-01-31" } }));
  await button(page, "Confirm").click();
  await expect(dialog(page)).toContainText("This has left the shop.");
  await expect(refusal).toHaveText("The shop does not sell this now.");
});

test("a refusal is shown even if it takes its dialog away", async ({ api, join, playerPage }) => {
  const player = await join("Seller", { [card(4)]: 1 });
  const page = await playerPage(player);
  // Without its stream, the page only learns of the change from the refusal.
  await page.route("**/api/live*", (route) => route.fulfill({ status: 204 }));
  await visit(page, itemPage(4));
  await button(page, "Put on sale").click();
  await fillIn(page, { "Price for the whole stack": "800" });
  await list(api, player, card(4), 20);
  await button(dialog(page), "Put on sale").click();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByText("Your vault does not hold enough for this.")).toBeVisible();
});

test("buying by keyboard leaves the focus on the next listing", async ({
  api,
  join,
  playerPage,
}) => {
  const seller = await join("Seller", { [card(7)]: 3 });
  for (const amount of [1, 2]) await list(api, seller, card(7), 10, { amount });
  const page = await playerPage(await join("Buyer", { dust: 10 }));
  await visit(page, "/market?q=bete+007");
  await button(page, `Buy 2 × Bête 007 from ${seller.name}`).press("Enter");
  await button(page, "Confirm").press("Enter");
  await expect(stalls(page)).toHaveCount(1);
  await expect(stalls(page)).toBeFocused();
});
