import { dialog, explain, fillIn, main, rows, submit, vaultOf, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import {
  button,
  captureAction,
  expectAccessible,
  failure,
  field,
  replayAction,
  visit,
} from "./support/pages";

const COW = "card:nature_cow";
const PACK = "pack:nature_pack";

// These tests stand in for the game server, to hold each delivery in the state that they look at.
const claim = async (api, player, kinds = ["item"]) =>
  (await api.call("/deliveries/claims", { players: [player.uuid], kinds })).deliveries;

const answer = (api, claimed, outcome) =>
  api.call("/deliveries/outcomes", {
    outcomes: claimed.map(({ claim }) => ({ claim, ...outcome })),
  });

test("a player withdraws items, and follows them live", async ({ api, join, playerPage }) => {
  const player = await join("Carrier", { [COW]: 3, [PACK]: 1 });
  const page = await playerPage(player);
  const latest = rows(page).first();

  await test.step("a card, from the binder", async () => {
    await page.getByRole("link", { name: /Vache/ }).click();
    await page.getByRole("link", { name: "See in my binder" }).click();
    await page.waitForURL(/binder/);
    await button(page, "Withdraw to the game").click();
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toHaveCount(1);
    await button(page, "Withdraw to the game").click();
    await page.getByLabel("Quantity").fill("2");
    await button(page, "Withdraw").click();
    await expect(page.getByText("On its way to the game.")).toBeVisible();
    await expect(dialog(page)).toHaveCount(1);
    await visit(page, "/vault");
    await expect(main(page)).toContainText("2 items are on their way to the game.");
    expect(await vaultOf(api, player)).toMatchObject({ [COW]: 1 });
  });

  await test.step("it can be cancelled while it waits", async () => {
    await visitLive(page, "/vault/game");
    await expect(latest).toContainText("It arrives once you are on the server.");
    await expectAccessible(page);
    await button(latest, "Cancel").click();
    await expect(latest).toContainText("Cancelled");
    expect(await vaultOf(api, player)).toMatchObject({ [COW]: 3 });
  });

  await test.step("a pack is claimed, then delivered", async () => {
    await page.getByRole("button", { name: "Nature pack" }).click();
    await submit(page, "Withdraw");
    const claimed = await claim(api, player);
    expect(claimed).toMatchObject([{ item: { asset: PACK, amount: 1 } }]);
    await expect(latest).toContainText("On its way");
    await expect(button(latest, "Cancel")).toHaveCount(0);
    await answer(api, claimed, { result: "done" });
    await expect(latest).toContainText("Delivered");
  });

  await test.step("a full inventory is explained", async () => {
    await page.getByRole("button", { name: /Vache/ }).click();
    await fillIn(page, { Quantity: "4" });
    await expect(button(page, "Withdraw")).toBeDisabled();
    await fillIn(page, { Quantity: "3" });
    await submit(page, "Withdraw");
    await answer(api, await claim(api, player), { result: "deferred", reason: "inventory_full" });
    await expect(latest).toContainText("Free a slot in your inventory.");
    await expect(page.getByRole("button", { name: /Vache/ })).toHaveCount(0);
  });
});

test("staff settle what is in doubt, and a player cannot", async ({
  api,
  join,
  playerPage,
  staffPage,
}) => {
  const player = await join("Unlucky", { [COW]: 2 });
  const [mine, { page }] = await Promise.all([playerPage(player), staffPage("staff")]);
  await Promise.all([visitLive(mine, "/vault/game"), visitLive(page, "/staff/deliveries")]);
  const row = rows(page).filter({ hasText: player.name });
  const asPlayer = (path, body) => api.call(`/players/${player.uuid}/${path}`, body);
  async function decide(decision) {
    await explain(page, decision, "Looked at their inventory.");
    const request = await captureAction(page, () => submit(page, decision));
    await expect(row).toHaveCount(0);
    return request;
  }

  await test.step("an uncertain delivery is sent again, then returned", async () => {
    await asPlayer("deliveries", { asset: COW, amount: 2 });
    await answer(api, await claim(api, player), { result: "uncertain", detail: "<b>§cNo reply" });
    await expect(row).toContainText("<b>No reply");
    await expect(page.getByRole("link", { name: /^Deliveries \(\d+\)$/ })).toBeVisible();
    await expect(rows(mine)).toContainText("Staff will check.");
    await expectAccessible(page);
    await decide("Send again");
    await answer(api, await claim(api, player), { result: "uncertain" });
    await decide("Return to the vault");
    await expect(rows(mine).first()).toContainText("It went back to your vault.");
    expect(await vaultOf(api, player)).toMatchObject({ [COW]: 2 });
  });

  await test.step("a deposit beyond what went out is credited", async () => {
    const { id } = await asPlayer("withdrawals", { asset: COW, amount: 1 });
    await asPlayer("deposits", { withdrawal: id, amount: 3 });
    await expect(row).toContainText("2 × Vache");
    const request = await decide("Credit");
    expect(await replayAction(mine, request)).toContain('"code":"forbidden"');
    expect((await mine.request.get("/staff/deliveries")).status()).toBe(404);
    expect(await vaultOf(api, player)).toMatchObject({ [COW]: 4 });
    expect(await api.call("/ledger/check")).toMatchObject({ ok: true });
  });
});

test("a typed name queues a link, tells nothing of the player, and is limited", async ({
  api,
  join,
  page,
}) => {
  const player = await join("Typist");
  await visit(page, "/login");
  const nameField = field(page, "Your Minecraft name");
  async function ask(name) {
    await nameField.fill(name);
    await button(page, "Send me the link").click();
  }

  for (const name of ["Nobody_at_all", player.name, player.name.toLowerCase(), player.name]) {
    await ask(name);
    await expect(nameField).toBeEmpty();
    await expect(main(page).getByRole("status")).toContainText("Look at the game’s chat.");
  }
  await ask(player.name);
  await expect(failure(page)).toContainText("Too many attempts");
  expect(await claim(api, player, ["sign_in"])).toHaveLength(3);
});
