import { zooConfig } from "./support/binder";
import {
  acceptWarning,
  card,
  dialog,
  fact,
  fillIn,
  itemPage,
  list,
  main,
  order,
  rows,
  stalls,
  submit,
  vaultOf,
  visitLive,
  buy,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, reload, visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

test("two players deal, and staff find each deal @main", async ({
  api,
  join,
  page: visitor,
  playerPage,
  staffPage,
}) => {
  const seller = await join("Seller", { [card(1)]: 5 });
  const buyer = await join("Buyer", { dust: 1000, money: 5000 });
  const [sells, buys, { page: staff }] = await Promise.all([
    playerPage(seller),
    playerPage(buyer),
    staffPage("staff"),
  ]);

  await test.step("a listing, with its preview, alerts a wisher", async () => {
    await visit(buys, itemPage(1));
    await button(buys, "Add to my wishlist").click();
    await expect(button(buys, "Remove from my wishlist")).toBeVisible();
    await visitLive(buys, "/inbox");

    await visit(sells, itemPage(1));
    await button(sells, "Put on sale").click();
    await fillIn(sells, { Quantity: "2" });
    await sells.getByRole("button", { name: /^Suggested, from the shop/ }).click();
    await expect(field(sells, "Price for the whole stack")).toHaveValue("20");
    await fillIn(sells, { Price: "119" });
    await expect(dialog(sells)).toContainText("Bête 001 ×2");
    await expect(fact(sells, "Buyer pays")).toHaveText("119");
    await expect(fact(sells, "You receive")).toHaveText("114");
    await expectAccessible(sells);
    await acceptWarning(sells);
    await submit(sells, "Put on sale");
    await buys
      .getByRole("link", { name: `${seller.name} listed an item on your wishlist` })
      .click();
    await expect(buys).toHaveURL(itemPage(1));
  });

  await test.step("a double click buys once, and everyone sees it live", async () => {
    await visitLive(visitor, "/market?q=bete+001");
    await expect(stalls(visitor)).toHaveCount(1);
    await visitLive(sells, "/inbox");
    await button(buys, /^Buy /).dblclick();
    await expect(fact(buys, "You will have left")).toHaveText("881");
    await expectAccessible(buys);
    await expect(dialog(buys).getByRole("alert")).toContainText("5.9 times the shop’s price");
    await expect(button(buys, "Confirm")).toBeDisabled();
    await acceptWarning(buys);
    await button(buys, "Confirm").dblclick();
    await expect(buys.getByText("Bought. It is in your vault.")).toBeVisible();
    await expect(stalls(visitor)).toHaveCount(0);
    await expect(main(sells)).toContainText(`${buyer.name} bought your listing.`);
    expect(await vaultOf(api, buyer)).toEqual({ dust: 881, money: 5000, [card(1)]: 2 });
    expect(await vaultOf(api, seller)).toEqual({ dust: 114, [card(1)]: 3 });
    await expectAccessible(sells);
    await button(sells, "Mark all as read").click();
    await expect(link(sells, "Notifications")).toBeVisible();
  });

  await test.step("an order locks its funds, is filled in part, and is cancelled", async () => {
    await button(buys, "Place a buy order").click();
    await fillIn(buys, { Quantity: "5", Price: "30" });
    await expect(fact(buys, "Locked now")).toHaveText("150");
    await expectAccessible(buys);
    await acceptWarning(buys);
    await submit(buys);
    expect(await vaultOf(api, buyer)).toMatchObject({ dust: 731 });
    await visitLive(buys, "/market/mine");

    await visit(sells, "/market/orders");
    await expectAccessible(sells);
    await link(rows(sells).filter({ hasText: buyer.name }), /^Sell Bête/).click();
    await button(sells, "Sell to buy orders").click();
    await fillIn(sells, { Quantity: "2" });
    await expect(fact(sells, "You receive")).toHaveText("57");
    await expectAccessible(sells);
    await submit(sells);
    await expect(main(buys)).toContainText("2 of 5 received");
    await expectAccessible(buys);
    await button(buys, "Cancel the order for 5 × Bête 001").click();
    await expect(main(buys)).toContainText("You have no buy order.");
    expect(await vaultOf(api, buyer)).toEqual({ dust: 821, money: 5000, [card(1)]: 4 });
    expect(await vaultOf(api, seller)).toEqual({ dust: 171, [card(1)]: 1 });
  });

  await test.step("a transfer joins them in the history", async () => {
    await link(buys, "History").click();
    await button(buys, "Send money").click();
    await fillIn(buys, { Player: "Nobody", Amount: "12.50" });
    await button(buys, "Send").click();
    await expect(dialog(buys).getByRole("alert")).toHaveText("No player has this name.");
    await expectAccessible(buys);
    await fillIn(buys, { Player: seller.name });
    await submit(buys, "Send");
    await expect(rows(buys)).toHaveText([
      /^Transfer.*12\.50/,
      /^Order fill/,
      /^Sale/,
      /^Grant/,
      /^Grant/,
    ]);
    await expectAccessible(buys);
    expect(await vaultOf(api, seller)).toMatchObject({ money: 1250 });
  });

  await test.step("staff filter the log", async () => {
    await visit(staff, "/staff");
    await field(staff, "Player").fill(buyer.name);
    await expect(rows(staff)).toHaveCount(5);
    await field(staff, "With player").fill(seller.name);
    await expect(rows(staff)).toHaveText([/^Transfer/, /^Order fill/, /^Sale/]);
    await expectAccessible(staff);
    await field(staff, "Card or item").fill("bete 001");
    await expect(rows(staff)).toHaveText([/^Order fill/, /^Sale/]);
    await field(staff, "Until").fill("2020-01-01");
    await expect(rows(staff)).toHaveText(["No operation"]);
    await field(staff, "Until").fill("");
    await field(staff, "Kind").selectOption("Sale");
    await expect(rows(staff)).toHaveText([/^Sale/]);
  });

  await test.step("staff export what is filtered, and open it", async () => {
    const [download] = await Promise.all([
      staff.waitForEvent("download"),
      link(staff, "Export CSV").click(),
    ]);
    const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    expect(csv.trim().split("\r\n")).toEqual([
      expect.stringMatching(/^"id","time","kind"/),
      expect.stringMatching(`"sale","${seller.name}".*"114 dust","${buyer.name}".*"119 dust"`),
    ]);
    await staff.getByRole("link", { name: /^Sale no\./ }).click();
    await expect(staff.getByRole("row", { name: /^Tax/ })).toContainText("+ 5");
    await expectAccessible(staff);
  });
});

test("a French price is read, a bad one refused, and a listing taken back", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Vendeur", { [card(2)]: 1 });
  const page = await playerPage(player, { locale: "fr-FR" });
  await visit(page, itemPage(2));
  await button(page, "Mettre en vente").click();
  await fillIn(page, { Prix: "1,5" });
  await expect(dialog(page)).toContainText("Saisissez un nombre entier de 1 à");
  await field(dialog(page), "Monnaie").selectOption("Argent");
  for (const Prix of ["-1", "0", "NaN", "Infinity", "1e309", "0.001", "1 000 000,01"]) {
    await fillIn(page, { Prix });
    await expect(dialog(page), Prix).toContainText("Saisissez un montant de 0,01 à");
    await expect(button(dialog(page), "Mettre en vente")).toBeDisabled();
  }
  await fillIn(page, { Prix: "1 000,50" });
  await expect(fact(page, "Vous recevez")).toHaveText("950,48");
  await submit(page, "Mettre en vente");
  expect((await api.call(`/listings?seller=${player.uuid}`)).rows).toMatchObject([
    { price: 100_050, currency: "money" },
  ]);

  await link(page, "Mes offres").click();
  await button(page, /^Retirer Bête 002/).click();
  await expect(main(page)).toContainText("Vous n’avez rien en vente.");
  expect(await vaultOf(api, player)).toEqual({ [card(2)]: 1 });
});

test("a buyer is told when short of dust, or too late", async ({ api, join, playerPage }) => {
  const listing = await list(api, await join("Seller", { [card(3)]: 1 }), card(3), 50);
  const slow = await join("Slow", { dust: 49 });
  const page = await playerPage(slow);
  await visitLive(page, itemPage(3));
  await button(page, /^Buy /).click();
  await expect(dialog(page)).toContainText("You do not have enough for this.");
  await expect(button(page, "Confirm")).toBeDisabled();
  await api.grant(slow, "dust", 1);
  await expect(fact(page, "You will have left")).toHaveText("0");
  await buy(api, await join("Quick", { dust: 50 }), listing);
  await button(page, "Confirm").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Too late");
  expect(await vaultOf(api, slow)).toEqual({ dust: 50 });
});

test("offers that cross deal at once, and a stack is bought in part", async ({
  api,
  join,
  playerPage,
}) => {
  const [seller, buyer, rival] = await Promise.all([
    join("Seller", { [card(5)]: 8 }),
    join("Buyer", { dust: 100 }),
    join("Rival", { dust: 100 }),
  ]);
  const [sells, buys] = await Promise.all([playerPage(seller), playerPage(buyer)]);
  await order(api, rival, card(5), 14, { amount: 2 });

  await test.step("a wish gets a ceiling", async () => {
    await api.call(`/players/${buyer.uuid}/wishlist`, { asset: card(5), wished: true });
    await visit(buys, "/market/mine");
    await button(buys, /^Any price: /).click();
    await fillIn(buys, { "Highest price": "12" });
    await expectAccessible(buys);
    await submit(buys, "Save");
    await expect(button(buys, /^At most 12 dust: /)).toBeVisible();
  });

  await test.step("a listing sells what is ordered, and the rest stands", async () => {
    await visit(sells, itemPage(5));
    await button(sells, "Put on sale").click();
    await fillIn(sells, { Quantity: "8", Price: "80" });
    await field(sells, "Buyers may take part of the stack").check();
    await expect(field(sells, "Price per unit")).toHaveValue("10");
    await expect(dialog(sells)).toContainText("2 will sell at once for 28");
    await expectAccessible(sells);
    await submit(sells, "Put on sale");
    await expect(sells.getByText("You received 27 dust. 6 still on sale.")).toBeVisible();
  });

  await test.step("a buyer takes a part, and sees the stack shrink", async () => {
    await visitLive(buys, itemPage(5));
    await button(buys, /^Buy 6 /).click();
    await button(buys, "All").click();
    await buy(api, rival, {
      listing: (await api.call(`/listings?seller=${seller.uuid}`)).rows[0].id,
      ...{ amount: 2, price: 20, currency: "dust" },
    });
    await expect(dialog(buys)).toContainText("Type a whole number from 1 to 4.");
    await expect(fact(buys, "You pay")).toHaveText("–");
    await fillIn(buys, { Quantity: "3" });
    await expect(fact(buys, "You pay")).toHaveText("30");
    await expectAccessible(buys);
    await submit(buys);
  });

  await test.step("an order buys the last copy for less than it offered", async () => {
    await expect(button(buys, /^Buy Bête/)).toBeVisible();
    // The stream may shrink the stack before the page refreshes, which would change an open form.
    await reload(buys);
    await button(buys, "Place a buy order").click();
    await fillIn(buys, { Quantity: "2", Price: "15" });
    await expect(dialog(buys)).toContainText("1 will be bought at once for 10");
    await submit(buys);
    await expect(buys.getByText("Bought 1 at once, for 10 dust. 1 still on order.")).toBeVisible();
    expect(await vaultOf(api, buyer)).toEqual({ dust: 45, [card(5)]: 4 });
  });
});
