import { buy, dialog, fact, list, main, sell, vaultOf } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, link, reload, title, visit } from "./support/pages";
import { farmCards, farmConfig } from "./support/progression";

test.use({ siteConfig: farmConfig() });

const unseenBy = async (page) => (await page.request.get("/api/new-rewards")).json();
const figure = (page, label) => page.locator("dl > div").filter({ hasText: label }).locator("dd");

test("a milestone is shown, paid, celebrated once, and unlocks a title", async ({
  api,
  join,
  playerPage,
  page: visitor,
}) => {
  const alice = await join("Alice", farmCards(1));
  const page = await playerPage(alice, { showsRewards: true });
  await visit(page, `/players/${alice.name}/binder/farm`);
  const goals = page.getByRole("list", { name: "Milestones and rewards" }).getByRole("listitem");
  await expect(goals).toHaveText([
    /1 card to go · 50%2 × Farm pack/,
    /3 cards to go · 100%77In-game reward/,
  ]);

  await api.grant(alice, "card:farm_2");
  const news = page.getByRole("region", { name: "New rewards" });
  // The pointer keeps it from going away.
  await news.hover();
  await expect(news).toContainText("50% of Farm2 × Farm pack");
  await expect(goals.first()).toContainText("Earned");
  expect((await api.player(alice)).vault["pack:farm_pack"]).toBe(2);
  await link(news, "Title unlocked: Farmhand").focus();
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(news).toBeHidden();
  await expect(main(page)).toContainText("Discover 100% of the holos of the Farm collection");
  await button(page, "Wear").click();
  await expect(button(page, "Take off")).toBeVisible();
  await expectAccessible(page);
  await api.call(`/players/${alice.uuid}/listings`, {
    asset: "card:farm_1",
    amount: 1,
    price: 5,
    currency: "dust",
  });
  await visit(visitor, "/market");
  await expect(main(visitor).locator(".player", { hasText: alice.name })).toHaveText(alice.name);
  for (const address of [`/players/${alice.name}`, `/players?q=${alice.name.toUpperCase()}`]) {
    await visit(visitor, address);
    await expect(main(visitor)).toContainText(`${alice.name}Farmhand`);
  }

  await button(page, "Take off").click();
  await expect(button(page, "Wear")).toBeVisible();
  await reload(visitor);
  await expect(main(visitor)).not.toContainText("Farmhand");

  await visit(page, "/inbox");
  await expect(main(page)).toContainText(`50% of Farm2 × Farm packHalfway, ${alice.name}`);
  expect(await unseenBy(page)).toEqual([]);
});

test("an objective advances with kills, on its page and on the home page", async ({
  api,
  join,
  playerPage,
}) => {
  const bob = await join("Bob", { "pack:farm_pack": 2 });
  await api.kill(bob, "COW", 2);
  const page = await playerPage(bob);
  await visit(page, "/");
  await expect(main(page)).toContainText("2 packs to open");
  await expect(link(page, "Farm · 50%")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Herd" })).toBeVisible();
  await expectAccessible(page);

  // Three more kills complete the objective even if midnight has just reset it.
  await api.kill(bob, "COW", 3);
  await visit(page, "/objectives");
  await expect(main(page)).toContainText(/Today.*left.*Herd DoneKill 3 mobs \(Cow\)3 \/ 3/);
  expect((await api.player(bob)).vault.dust).toBe(20);
  await expectAccessible(page);
});

test("leaderboards rank players, and name the first to finish", async ({
  api,
  join,
  playerPage,
}) => {
  const champion = await join("Champion", farmCards(1, 2, 3, 4));
  const page = await playerPage(champion);
  await expect
    .poll(async () => (await api.call("/leaderboards/firsts")).rows[0]?.uuid)
    .toBe(champion.uuid);

  await visit(page, "/leaderboards");
  await expect(page.getByRole("link", { name: /^Your rank: 1 4 cards/ })).toBeVisible();
  await expect(main(page).getByRole("listitem").first()).toContainText(champion.name);
  await expect(main(page)).toContainText("Updated");
  await expectAccessible(page);
  await link(page, "Firsts").click();
  await expect(main(page).getByRole("listitem")).toHaveText([new RegExp(`^Farm${champion.name}`)]);
  await expectAccessible(page);
});

test("a profile shows figures, a showcase and a comparison, until it is private", async ({
  api,
  join,
  playerPage,
  page: visitor,
}) => {
  const carol = await join("Carol", { ...farmCards(1), "booster:gold": 1, dust: 12 });
  await api.open(carol, "booster:gold");
  const [page, other] = await Promise.all([
    playerPage(carol),
    join("Dave", farmCards(3)).then(playerPage),
  ]);
  const profile = `/players/${carol.name}`;

  await visit(page, profile);
  await expect(figure(page, "Cards discovered")).toHaveText(/^2/);
  await expect(figure(page, "Boosters opened")).toHaveText("1");
  await expect(main(page)).toContainText(/Which pack for a new card\?.*Farm pack59\.8%/);
  await link(page, "Choose cards").click();
  await page.getByRole("button", { name: /Bête 1/ }).click();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(main(page)).toContainText(/Best cardBête 4.*Showcase.*Bête 1/);
  await expectAccessible(page);

  await visit(other, profile);
  await expect(main(other)).toContainText(`${carol.name} has 2 cards that I lack`);
  await expectAccessible(other);
  await visit(visitor, "/");
  await expect(main(visitor)).toContainText(new RegExp(`Recent rare pulls.*Bête 4.*${carol.name}`));
  await expect(visitor.getByLabel("Server address")).toHaveValue("play.example.org");
  await expectAccessible(visitor);

  await visit(page, "/account");
  await button(page, "Make my profile private").click();
  await expect(button(page, "Make my profile public")).toBeVisible();
  for (const address of [profile, `${profile}/binder`, `${profile}/binder/farm`]) {
    await visit(other, address);
    await expect(title(other)).toHaveText("This profile is private");
  }
  await expectAccessible(other);
  expect((await visitor.request.get(`${profile}/preview.png`)).status()).toBe(404);
  await reload(visitor);
  await expect(main(visitor)).not.toContainText(carol.name);
});

test("avatars are drawn here unless the admin sets a skin address", async ({
  join,
  publish,
  page,
}) => {
  const erin = await join("Erin");
  const avatar = () => page.request.get(`/art/avatar-${erin.uuid}.png`, { maxRedirects: 0 });
  expect((await avatar()).headers()["content-type"]).toBe("image/png");

  await publish(farmConfig({ skin_url: "https://skins.example.org/{name}/{uuid}" }));
  const redirect = (await avatar()).headers();
  expect(redirect.location).toBe(`https://skins.example.org/${erin.name}/${erin.uuid}`);
  expect(redirect["content-security-policy"]).toContain(
    "img-src 'self' data: https://skins.example.org;",
  );
});

// This test comes last, because the leaderboards' test must be the first to finish the collection.
test("a finished collection is celebrated once, on any page, and after an opening's cards", async ({
  api,
  join,
  playerPage,
}) => {
  const celebration = (page) => page.getByRole("dialog", { name: "Collection complete!" });
  const buyer = await join("Buyer", { ...farmCards(1, 2, 3), dust: 10 });
  const page = await playerPage(buyer, { showsRewards: true, reducedMotion: "reduce" });
  await sell(api, await join("Seller", farmCards(4)), buyer, "card:farm_4", 10);
  await expect(celebration(page)).toContainText("All 4 cards found");
  await expectAccessible(page);
  await button(page, "Continue").click();
  await expect(celebration(page)).toBeHidden();
  await expect.poll(() => unseenBy(page)).toEqual([]);

  const opener = await join("Opener", { ...farmCards(1, 2, 3), "booster:gold": 1 });
  const vault = await playerPage(opener, { showsRewards: true });
  await button(vault.getByRole("listitem").filter({ hasText: "Gold" }), "Open").click();
  await button(vault, "Tear it open").click();
  await expect(button(vault, "See the summary")).toBeEnabled();
  await expect(vault.locator(".headline")).toHaveText(/^Legendary/);
  await expect(celebration(vault)).toHaveCount(0);
  await button(vault, "See the summary").click();
  await link(celebration(vault), "See the cards").click();
  await expect(vault).toHaveURL(/binder\/farm$/);
  await expect.poll(() => unseenBy(vault)).toEqual([]);
  await expect(vault.locator("dialog")).toHaveCount(0);

  // A set is finished from the binder. A listing that is sold meanwhile stops the whole purchase.
  const finisher = await join("Finisher", { ...farmCards(1), dust: 600 });
  const dealer = await join("Dealer", farmCards(3, 4));
  const bargain = await list(api, dealer, "card:farm_3", 25);
  await list(api, dealer, "card:farm_4", 500);
  const shop = await playerPage(finisher, { showsRewards: true, reducedMotion: "reduce" });
  await visit(shop, `/players/${finisher.name}/binder/farm`);
  await link(shop, "Finish this set").click();
  await expect(main(shop).getByRole("status")).toHaveText("3 cards for 535");
  await expectAccessible(shop);
  await button(shop, "Buy these 3 cards").click();
  await buy(api, await join("Rival", { dust: 25 }), bargain);
  await button(dialog(shop), "Confirm").click();
  await expect(dialog(shop).getByRole("alert")).toContainText("nothing was done");
  await expect(fact(dialog(shop), "Bête 3")).toHaveText("25 → 40");
  await expect(fact(dialog(shop), "You pay")).toHaveText("550");
  expect(await vaultOf(api, finisher)).toEqual({ ...farmCards(1), dust: 600 });
  await button(dialog(shop), "Confirm").click();
  await expect(celebration(shop)).toContainText("All 4 cards found");
  expect(await vaultOf(api, finisher)).toMatchObject({ ...farmCards(1, 2, 3, 4), dust: 50 + 77 });
});
