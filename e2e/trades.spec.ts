import { zooConfig } from "./support/binder";
import {
  card,
  dialog,
  explain,
  fact,
  fillIn,
  list,
  main,
  rows,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

const status = (page) => main(page).getByRole("status");
const column = (page, name) => page.getByRole("region", { name }).getByRole("listitem");
const confirmations = (page) => page.getByText("Confirmed", { exact: true });

test("a trade is live in both browsers, and staff find it @main", async ({
  api,
  join,
  playerPage,
  staffPage,
}) => {
  const ana = await join("Ana", { [card(1)]: 2 });
  const bob = await join("Bob", { [card(2)]: 1 });
  const [anas, bobs, { page: staff }] = await Promise.all([
    playerPage(ana),
    playerPage(bob),
    staffPage("staff"),
  ]);
  await visitLive(bobs, "/trades");
  await visit(anas, "/trades");
  await field(anas, "Player name").fill(bob.name);
  await button(anas, "Start a trade").click();
  await expect(status(anas)).toHaveText(`Waiting for ${bob.name} to accept`);
  await bobs.getByRole("link", { name: new RegExp(`${ana.name}.*Asks to trade`) }).click();
  await button(bobs, "Accept").click();
  await expect(status(anas)).toHaveText("Fill your column, then confirm");

  await button(anas, "Add one: Bête 001").click();
  await button(bobs, "Add one: Bête 002").click();
  await expect(column(bobs, `${ana.name} gives`)).toHaveText([/×1\s*Bête 001/]);
  await expect(column(anas, `${bob.name} gives`)).toHaveText([/×1\s*Bête 002/]);
  await button(bobs, "Confirm").click();
  await expect(status(anas)).toHaveText(`${bob.name} has confirmed: your turn`);
  await expect(confirmations(bobs)).toHaveCount(1);
  await expectAccessible(anas);

  await button(anas, "Add one: Bête 001").click();
  await expect(column(bobs, `${ana.name} gives`)).toHaveText([/×2\s*Bête 001/]);
  for (const page of [anas, bobs]) await expect(confirmations(page)).toHaveCount(0);

  await button(bobs, "Confirm").click();
  await expect(confirmations(anas)).toHaveCount(1);
  expect(await vaultOf(api, ana)).toEqual({ [card(1)]: 2 });
  // The page watches for the countdown itself, since polling could miss its three seconds.
  const counted = anas.waitForFunction(() => /Swap in [123] s/.test(document.body.innerText));
  await button(anas, "Confirm").click();
  await counted;
  for (const page of [anas, bobs]) await expect(status(page)).toHaveText("Trade done");
  expect(await vaultOf(api, ana)).toEqual({ [card(2)]: 1 });
  expect(await vaultOf(api, bob)).toEqual({ [card(1)]: 2 });

  await visit(staff, `/staff/trades?kind=trade&player=${bob.name}`);
  await expect(rows(staff)).toHaveText([/gave2 × Bête 001got1 × Bête 002/]);
  await staff.getByRole("link", { name: /^Trade no\./ }).click();
  await expect(staff.getByRole("row", { name: `Vault of ${bob.name}` })).toHaveCount(2);
});

test("a suggested swap waits for an absent player", async ({ api, join, playerPage }) => {
  const early = await join("Early", { [card(5)]: 2 });
  const late = await join("Late", { [card(9)]: 2 });
  const page = await playerPage(early);
  await visit(page, "/trades");
  const suggestion = page.getByRole("listitem").filter({ hasText: late.name });
  await expect(suggestion.getByAltText("Bête 009")).toBeVisible();
  await expectAccessible(page);
  await button(suggestion, "Propose a trade").click();
  await button(page, "Confirm").click();
  await expect(confirmations(page)).toHaveCount(1);
  await page.close();

  const later = await playerPage(late);
  await visit(later, "/inbox");
  await later.getByRole("link", { name: `${early.name} asks to trade` }).click();
  await expect(column(later, "You give")).toHaveText([/Bête 009/]);
  await button(later, "Accept").click();
  await button(later, "Confirm").click();
  await expect(status(later)).toHaveText("Trade done");
  expect(await vaultOf(api, early)).toEqual({ [card(5)]: 1, [card(9)]: 1 });
});

test("a card goes from the vault for a sum, which is taxed and marked when it changes", async ({
  api,
  join,
  playerPage,
}) => {
  const [seller, payer] = [
    await join("Seller", { [card(30)]: 1 }),
    await join("Payer", { money: 200_000 }),
  ];
  const [sellers, payers] = await Promise.all([playerPage(seller), playerPage(payer)]);
  await visitLive(sellers, `/vault?card=${card(30)}`);
  await button(dialog(sellers), "Trade").click();
  await field(sellers, "Who to trade with").fill(payer.name);
  await button(sellers, "Offer this card").click();
  await button(sellers, "Ask for money").click();
  await fillIn(sellers, { Money: "1 000.50" });
  await expect(fact(dialog(sellers), "You receive")).toHaveText("950.48");
  await submit(sellers, "Put it in the trade");
  await expect(sellers.getByRole("region", { name: "You give" })).toContainText("Market value40");
  await button(sellers, "Confirm").click();
  await expect(confirmations(sellers)).toHaveCount(1);

  await visit(payers, sellers.url());
  await button(payers, "Accept").click();
  await expect(column(payers, "You give")).toHaveText([/1,000\.50.*receives 950\.48/]);
  await button(payers, "Change the money").click();
  await fillIn(payers, { Money: "100" });
  await submit(payers, "Put it in the trade");
  await expect(column(sellers, `${payer.name} gives`)).toHaveText([/100\.00Was 1,000\.50/]);
  await expect(confirmations(sellers)).toHaveCount(0);
  await expect(button(sellers, /^You give 1 item, you get 95\.00/)).toBeVisible();
  await expectAccessible(sellers);
  expect(await vaultOf(api, payer)).toEqual({ money: 200_000 });
});

test("a slow double click on Accept does not also confirm", async ({ api, join, playerPage }) => {
  const [asker, asked] = [await join("Asker"), await join("Asked", { [card(12)]: 1 })];
  const ask = [{ asset: card(12), amount: 1 }];
  const { id } = await api.call(`/players/${asker.uuid}/trades`, { partner: asked.uuid, ask });
  const page = await playerPage(asked);
  await visit(page, `/trades/${id}`);
  await button(page, "Accept").click();
  const actions = [];
  page.on("request", (request) => request.method() === "POST" && actions.push(request.postData()));
  await button(page, "Confirm").hover();
  await expect(button(page, "Confirm")).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Cancel the trade").click();
  await expect(status(page)).toHaveText("Trade cancelled");
  expect(actions).toEqual([expect.stringContaining('"step":"cancel"')]);
});

test("a request can be refused, and is private", async ({ api, join, playerPage }) => {
  const [asker, asked] = [await join("Asker"), await join("Asked")];
  const { id } = await api.call(`/players/${asker.uuid}/trades`, { partner: asked.uuid });
  const page = await playerPage(asked);
  await visit(page, `/trades/${id}`);
  await button(page, "Refuse").click();
  await expect(status(page)).toHaveText("Request refused");
  const stranger = await playerPage(await join("Stranger"));
  expect((await stranger.request.get(`/trades/${id}`)).status()).toBe(404);
});

test("what is short or swapped is marked, and a reversal is told", async ({
  api,
  join,
  playerPage,
  staffPage,
}) => {
  const dan = await join("Dan", { [card(20)]: 3, [card(21)]: 1 });
  const bea = await join("Bea", { [card(22)]: 1 });
  const [give, ask] = [[{ asset: card(20), amount: 3 }], [{ asset: card(22), amount: 1 }]];
  const { id } = await api.call(`/players/${dan.uuid}/trades`, { partner: bea.uuid, give, ask });
  await api.call(`/players/${bea.uuid}/trades/steps`, { id, step: "accept" });
  await list(api, dan, card(20), 10, { amount: 2 });
  const [dans, beas] = await Promise.all([playerPage(dan), playerPage(bea)]);
  await Promise.all([visit(dans, `/trades/${id}`), visitLive(beas, `/trades/${id}`)]);

  await expect(column(dans, "You give")).toHaveText([/2 missing/]);
  for (const page of [dans, beas]) await expect(button(page, "Confirm")).toBeDisabled();
  await button(column(dans, "You give"), "Remove one: Bête 020").click();
  await expect(column(dans, "You give")).toHaveText([/1 missing/]);
  await button(dans, "Remove what is missing").click();
  await button(dans, "Add one: Bête 021").click();
  await button(dans, "Confirm").click();
  await expect(status(beas)).toContainText(`${dan.name} changed the offer, then confirmed`);
  await expect(column(beas, `${dan.name} gives`)).toHaveText([/Was ×3/, /Added/]);
  await button(beas, "Confirm").click();
  await expect(status(beas)).toHaveText("Trade done");

  const { rows: log } = await api.call(`/operations?kind=trade&player=${bea.uuid}`);
  const { page: admin } = await staffPage("admin");
  await visit(admin, `/staff/trades/${log[0].id}`);
  await explain(admin, "Reverse", "Scam");
  await submit(admin, "Reverse");
  await expect(status(beas)).toHaveText("Trade reversed by staff");
  await visit(beas, "/inbox");
  await expect(main(beas).getByRole("listitem").first()).toContainText(
    new RegExp(`reversed your trade with ${dan.name}.*Given back to you:1 × Bête 022`),
  );
});
