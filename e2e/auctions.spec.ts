import { zooConfig } from "./support/binder";
import {
  card,
  dialog,
  explain,
  fact,
  fillIn,
  itemPage,
  main,
  rows,
  submit,
  vaultOf,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, visit } from "./support/pages";
import { watchRenders } from "./support/requests";

const auctions = { min_seconds: 1, max_seconds: 3600, extend_seconds: 7200 };
test.use({ siteConfig: zooConfig({ market: { auctions } }) });

const price = (page) => page.locator(".scoreboard .amount").first();
const status = (page) => main(page).getByRole("status").first();

test("two players bid against each other, live", async ({
  api,
  join,
  page: visitor,
  playerPage,
  staffPage,
}) => {
  const seller = await join("Seller", { [card(1)]: 2, "card:zoo_yeti": 1 });
  const [ana, bea] = [await join("Ana", { money: 200_000 }), await join("Bea", { money: 200_000 })];
  const [sells, anas, beas] = await Promise.all([
    playerPage(seller),
    playerPage(ana),
    playerPage(bea),
  ]);
  let address;

  await test.step("the seller starts an auction", async () => {
    await visit(sells, itemPage(1));
    await button(sells, "Start an auction").click();
    await field(dialog(sells), "Currency").selectOption("money");
    await fillIn(sells, { "Starting price": "100", "Buy now": "900" });
    await expect(fact(sells, "You receive")).toHaveText("95.00");
    await submit(sells, "Start an auction");
    await expect(sells).toHaveURL(/auctions\/\d+$/);
    address = new URL(sells.url()).pathname;
  });

  await test.step("a bid shows everywhere, with no render and no maximum", async () => {
    await anas.clock.setSystemTime(new Date("2001-01-01"));
    await visit(visitor, "/market/auctions");
    await Promise.all([visit(anas, address), visit(beas, address)]);
    await expect(anas.getByRole("timer")).toHaveText(/^5\d min \d\d s$/);
    await field(beas, "Your maximum").fill("100");
    await button(beas, /^Buy now/).click();
    const renders = watchRenders(visitor);

    await field(anas, "Your maximum").fill("777.77");
    await button(anas, "Place my bid").dblclick();
    await expect(status(anas)).toHaveText("You lead.Your secret maximum: 777.77");
    await expect(main(visitor).locator(".lots")).toContainText("1 bid");
    await expect(dialog(beas)).toContainText("Someone has just bid");
    await expect(button(beas, "Confirm")).toBeDisabled();
    await button(dialog(beas), "Close").click();
    await expect(main(beas)).toContainText("Extended by a late bid");
    await expect(beas.getByRole("timer")).toHaveText(/^(1 h 5\d|2 h 00) min$/);
    await expect(main(beas)).toContainText("Your maximum must be at least 105.00");
    await expect(field(beas, "Your maximum")).toHaveValue("100");
    await expect(beas.getByRole("button", { name: /Buy now|Cancel/ })).toHaveCount(0);
    await expect(sells.getByRole("button", { name: /Cancel/ })).toHaveCount(0);
    expect(renders).toEqual([]);
    expect(await (await beas.request.get(address)).text()).not.toMatch(/\b777\.?77\b/);
  });

  await test.step("the leader is outbid, and told so on another page", async () => {
    await visit(anas, "/vault");
    await expect(main(anas)).toContainText("Locked in 1 bid:777.77");
    await field(beas, "Your maximum").fill("1 000.50");
    await field(beas, "Your maximum").press("Enter");
    await expect(price(sells)).toHaveText("816.66");
    await anas.getByRole("link", { name: /outbid you/ }).click();
    await expect(status(anas)).toContainText(`You were outbid: ${bea.name} leads.`);
    await expect(rows(anas)).toHaveText([/Bea.*816\.66$/, /Ana.*100\.00$/]);
    await expectAccessible(anas);
  });

  await test.step("staff take it down, and everything goes back", async () => {
    const { page: staff } = await staffPage("staff");
    await visit(staff, `/staff/players/${seller.name}`);
    await expect(button(staff, /^Take down the auction/)).toBeVisible();
    await visit(staff, "/staff/listings");
    await explain(staff, /^Take down the auction/, "Misleading");
    await submit(staff, "Take down");
    await expect(status(anas)).toContainText("Staff took it down");
    await expect(visitor.locator(".lots")).toContainText("Cancelled");
    expect(await vaultOf(api, bea)).toEqual({ money: 200_000 });
  });

  await test.step("a secret card is on show only until its auction ends", async () => {
    const lot = { asset: "card:zoo_yeti", amount: 1, startPrice: 5, currency: "dust" };
    const start = (seconds) => api.call(`/players/${seller.uuid}/auctions`, { ...lot, seconds });
    const { id } = await start(600);
    await visit(anas, `/market/auctions/${id}`);
    await link(anas, "Abominable").click();
    await expect(rows(anas)).toContainText(["No bid"]);
    await visit(sells, "/market/mine");
    await button(sells, "Cancel the auction of Abominable").click();
    await expect(rows(anas)).toContainText(["Cancelled"]);
    expect((await anas.request.get(`/market/auctions/${id}`)).status()).toBe(404);

    await visit(sells, `/market/auctions/${(await start(1)).id}`);
    await expect(status(sells)).toHaveText("It ended with no bid.");
  });
});
