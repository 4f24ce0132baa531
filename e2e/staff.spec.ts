import { zooConfig } from "./support/binder";
import {
  card,
  dialog,
  explain,
  fillIn,
  fact,
  itemPage,
  list,
  main,
  rows,
  sell,
  stalls,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import {
  button,
  captureAction,
  expectAccessible,
  field,
  link,
  replayAction,
  visit,
} from "./support/pages";

test.use({ siteConfig: zooConfig() });

/**
 * Gives a captured action a new idempotency key, so that the site cannot replay its first answer.
 */
const anew = (body) => body.replace('["', '["again-');

test("staff act with a reason, and nobody below their role can @main", async ({
  api,
  join,
  page: visitor,
  playerPage,
  staffPage,
}) => {
  const suspect = await join("Suspect", { [card(1)]: 3 });
  const victim = await join("Victim", { dust: 100 });
  const sale = await sell(api, suspect, victim, card(1), 100);
  await list(api, suspect, card(1), 7);
  const [player, staff, admin] = await Promise.all([
    playerPage(suspect),
    staffPage("staff"),
    staffPage("admin"),
  ]);
  const timeline = `/staff/players/${suspect.name}`;
  const sent = {};
  async function send(page, action) {
    sent[action] = await captureAction(page, () => submit(page, action));
  }

  await test.step("staff take a listing down", async () => {
    await visit(staff.page, "/staff/listings?q=bete+001");
    await expectAccessible(staff.page);
    await explain(staff.page, /^Take down ./, " ");
    await button(dialog(staff.page), "Take down").click();
    await expect(dialog(staff.page).getByRole("alert")).toContainText("Give a reason");
    await expectAccessible(staff.page);
    await fillIn(staff.page, { Reason: "Misleading" });
    await send(staff.page, "Take down");
    expect(await vaultOf(api, suspect)).toEqual({ [card(1)]: 2, dust: 95 });
  });

  await test.step("a freeze hides listings and stops withdrawals", async () => {
    await list(api, suspect, card(1), 8);
    await visit(visitor, itemPage(1));
    await expect(stalls(visitor)).toHaveCount(1);
    await visitLive(player, "/inbox");
    await visit(staff.page, timeline);
    await expectAccessible(staff.page);
    await explain(staff.page, "Freeze", "Under review");
    await send(staff.page, "Freeze");
    await expect(player.getByText("Your things are safe")).toBeVisible();
    await visit(visitor, itemPage(1));
    await expect(stalls(visitor)).toHaveCount(0);
    const withdrawal = await api.send(`/players/${suspect.uuid}/withdrawals`, {
      asset: card(1),
      amount: 1,
    });
    expect(await withdrawal.json()).toMatchObject({ code: "account_frozen" });
  });

  await test.step("an admin reverses a sale, and grants", async () => {
    await visit(admin.page, `/staff/trades/${sale}`);
    await explain(admin.page, "Reverse", "A scam");
    await expectAccessible(admin.page);
    await send(admin.page, "Reverse");
    await expect(admin.page.getByRole("link", { name: /^Reversed by no\./ })).toBeVisible();
    expect(await vaultOf(api, victim)).toEqual({ dust: 100 });

    await visit(admin.page, timeline);
    await explain(admin.page, "Grant", "Lost in lava");
    await field(admin.page, "Card or item").selectOption(card(2));
    await fillIn(admin.page, { Quantity: "3" });
    await expectAccessible(admin.page);
    await send(admin.page, "Grant");
  });

  await test.step("a player and a visitor get nothing from any page", async () => {
    const pages = [
      "trades",
      `trades/${sale}`,
      `players/${victim.uuid}`,
      "listings",
      "audit",
      "trades/export",
    ];
    for (const [address, content] of [
      ...pages.map((name) => [`/staff/${name}`, /Victim_|Under review|Bête 001/]),
      ["/staff/flags", /Lopsided pairs/],
      ["/staff/economy", /Held by players/],
    ]) {
      expect(await (await staff.page.request.get(address)).text(), address).toMatch(content);
      for (const page of [player, visitor]) {
        for (const headers of [{}, { rsc: "1" }]) {
          expect(await (await page.request.get(address, { headers })).text(), address).not.toMatch(
            content,
          );
        }
      }
    }
  });

  await test.step("nor from any action, and staff neither grant nor reverse", async () => {
    for (const request of Object.values(sent)) {
      expect(await replayAction(player, request, anew)).toContain('"code":"forbidden"');
      expect(await replayAction(visitor, request, anew)).toContain('"code":"unauthenticated"');
    }
    for (const request of [sent.Grant, sent.Reverse]) {
      expect(await replayAction(staff.page, request, anew)).toContain('"code":"forbidden"');
    }
    await expect(button(staff.page, "Grant")).toHaveCount(0);
    expect(await vaultOf(api, suspect)).toEqual({ [card(1)]: 2, [card(2)]: 3 });
  });

  await test.step("the audit log has each deed once, with its reason", async () => {
    await visit(staff.page, "/staff/audit");
    await expect(rows(staff.page).filter({ hasText: suspect.name })).toHaveText([
      new RegExp(`${admin.name}granted.*Lost in lava`),
      new RegExp(`${admin.name}reversed.*A scam`),
      new RegExp(`${staff.name}froze.*Under review`),
      new RegExp(`${staff.name}took down.*Misleading`),
    ]);
    await expectAccessible(staff.page);
  });

  await test.step("the log opens on deals, and the rest is one tap away", async () => {
    await visit(staff.page, "/staff/trades");
    const own = rows(staff.page).filter({ hasText: suspect.name });
    await expect(own).toHaveText([/^Sale/]);
    await link(staff.page, "Everything").click();
    await expect(own.first()).toContainText("Lost in lava");
  });

  await test.step("staff write a note, which the player never gets", async () => {
    await visit(staff.page, timeline);
    await field(staff.page, "New note").fill("Warned <b>twice</b>");
    await button(staff.page, "Add the note").click();
    await expect(rows(staff.page).first()).toContainText(`Warned <b>twice</b>${staff.name}`);
    const history = await (await player.request.get("/market/history")).text();
    expect(history).not.toMatch(/Warned|Lost in lava/);
    await button(staff.page, "Remove the note").click();
    await submit(staff.page, "Remove the note");
    await expect(main(staff.page)).not.toContainText("Warned");
  });

  await test.step("an admin gives the right to take, and withdraws it from an open page", async () => {
    const asksAdmin = new RegExp(`Ask .*${admin.name}`);
    await expect(main(staff.page).getByText("You may not take items away")).toContainText(
      asksAdmin,
    );
    await visit(admin.page, "/admin/team");
    const mayTake = admin.page
      .getByRole("group", { name: staff.name })
      .getByRole("switch", { name: /^Take/ });
    async function fillTakeForm() {
      await explain(staff.page, "Take away", "Duplicated");
      await field(staff.page, "Card or item").selectOption(card(2));
      await fillIn(staff.page, { Quantity: "1" });
    }
    await mayTake.click();
    await expect(mayTake).toBeChecked();
    await visit(staff.page, timeline);
    await fillTakeForm();
    await expect(fact(dialog(staff.page), "In the vault")).toHaveText("3");
    await submit(staff.page, "Take away");
    await expect(player.getByText("Staff took this out of your vault.")).toBeVisible();

    await fillTakeForm();
    await mayTake.click();
    await expect(mayTake).not.toBeChecked();
    await button(dialog(staff.page), "Take away").click();
    await expect(staff.page.locator(".toast")).toContainText(asksAdmin);
    expect(await vaultOf(api, suspect)).toEqual({ [card(1)]: 2, [card(2)]: 2 });
  });
});

test("a reversal shows what it will do, and stops if that has changed", async ({
  api,
  join,
  staffPage,
}) => {
  const seller = await join("Seller", { [card(6)]: 2 });
  const buyer = await join("Buyer", { dust: 100 });
  const sale = await sell(api, seller, buyer, card(6), 100, { amount: 2 });
  const sendOne = () =>
    api.call(`/players/${buyer.uuid}/deliveries`, { asset: card(6), amount: 1 });
  await sendOne();
  const { page } = await staffPage("admin");
  const effects = dialog(page).getByRole("region", { name: buyer.name });

  await visit(page, `/staff/trades/${sale}`);
  await explain(page, "Reverse", "A scam");
  await expect(effects).toContainText("A delivery to the game of 1 ×");
  await expect(effects).not.toContainText("Cannot be recovered");

  await api.call("/deliveries/claims", {
    players: [buyer.uuid],
    kinds: ["item"],
    claimant: buyer.name,
  });
  await sendOne();
  await button(dialog(page), "Reverse").click();
  await expect(dialog(page)).toContainText("nothing was reversed");
  await expect(effects).toContainText("Already claimed by a game server: 1 ×");
  await expectAccessible(page);
  await submit(page, "Reverse");
  expect(await vaultOf(api, buyer)).toEqual({ dust: 100 });
  expect(await vaultOf(api, seller)).toEqual({ [card(6)]: 2 });
});

test("odd prices and lopsided pairs are flagged, and the economy adds up", async ({
  api,
  join,
  staffPage,
}) => {
  const seller = await join("Seller", { [card(5)]: 4 });
  const mule = await join("Mule", { dust: 1000, money: 300 });
  for (const price of [10, 10, 10, 900]) await sell(api, seller, mule, card(5), price);
  for (const amount of [100, 200])
    await api.call(`/players/${mule.uuid}/transfers`, { to: seller.name, amount });
  const { page } = await staffPage("staff");

  await visit(page, "/staff/flags");
  await expect(rows(page).filter({ hasText: mule.name })).toHaveText([
    new RegExp(`${mule.name}favours${seller.name}3 of 6 deals one way`),
    /^Sale.*90 × the median/,
  ]);
  await expectAccessible(page);
  await link(page, "See their deals").click();
  await expect(rows(page)).toHaveCount(6);
  await page
    .getByRole("link", { name: /^Sale no\./ })
    .first()
    .click();
  await expect(main(page)).toContainText("Ledger entries");
  await expect(button(page, "Reverse")).toHaveCount(0);

  await link(page, "Economy").click();
  await expect(main(page)).toContainText("Every balance equals its entries");
  const money = page.locator("section", { has: page.getByRole("heading", { name: "Money" }) });
  await expect(money.getByRole("row", { name: /^Grant/ })).toContainText("3.00");
  await expectAccessible(page);

  await visit(page, itemPage(5));
  await expect(fact(page, "Median price")).toHaveText("10");
  await expectAccessible(page);
});

test("no staff page gives a bidder's maximum away, and bidding up is flagged", async ({
  api,
  join,
  staffPage,
}) => {
  const seller = await join("Auctioneer", { [card(7)]: 7 });
  const friend = await join("Friend", { dust: 500 });
  const whale = await join("Whale", {});
  const asWhale = (path, input) => api.call(`/players/${whale.uuid}/${path}`, input);
  const { operation: gift } = await asWhale("grants", { asset: "dust", amount: 900_030 });
  for (const price of [10, 10, 10]) await sell(api, seller, whale, card(7), price);
  const lot = { asset: card(7), amount: 1, startPrice: 10, currency: "dust", seconds: 3600 };
  for (const max of [100, 100, 686_869]) {
    const { id: auction } = await api.call(`/players/${seller.uuid}/auctions`, lot);
    await asWhale("bids", { auction, max });
    await api.call(`/players/${friend.uuid}/bids`, { auction, max: max > 100 ? 80 : 20 });
  }
  // The maximum, the sum of the three maxima, and what they leave in the vault.
  const secrets = /\b(686,?869|687,?069|212,?931)\b/;
  const { page } = await staffPage("admin");
  const expectDiscreet = async () => {
    expect(await page.content()).not.toMatch(secrets);
    await expectAccessible(page);
  };

  await visit(page, "/staff/flags");
  await expect(rows(page).filter({ hasText: friend.name })).toContainText("3 lost, 0 won");
  await expect(rows(page).filter({ hasText: "8.4 × the median" })).toContainText(seller.name);
  await expectDiscreet();

  await visit(page, `/staff/players/${whale.uuid}`);
  await expect(main(page)).toContainText("900,000");
  await expect(page.getByRole("link", { name: /which they lead$/ })).toHaveCount(3);
  await expect(rows(page).filter({ hasText: "secret until it ends" })).toHaveCount(3);
  await expectDiscreet();

  await page
    .getByRole("link", { name: /^Bid no\./ })
    .first()
    .click();
  await expect(main(page)).toContainText("They are shown once the auction has ended.");
  await expectDiscreet();

  await visit(page, `/staff/trades/${gift}`);
  await button(page, "Reverse").click();
  await expect(dialog(page)).toContainText("which they lead");
  await expectDiscreet();
});
