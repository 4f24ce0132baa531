import { savedForms } from "../lib/modules/goods/stack/saved-stacks";
import { int, writeNbt } from "../module-kit/nbt";
import { uniqueName } from "./support/api";
import { dialog, explain, fillIn, list, main, sell, submit, vaultOf } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { acceptInvitation, button, expectAccessible, signInByLink, visit } from "./support/pages";

const dataVersion = 4189;
const { stack, text, lore, enchantments, container } = savedForms(dataVersion);

const PICKAXE = stack("diamond_pickaxe", 1, {
  damage: int(1500),
  enchantments: enchantments({ efficiency: 5, vanishing_curse: 1 }),
  lore: lore("As good as new"),
});
const FAKE = stack("dirt", 1, { custom_name: text("Diamond") });
const BOX = stack("shulker_box", 1, { container: container([stack("wheat", 64), FAKE, PICKAXE]) });
const WHEAT = "goods:wheat";
const WEAR = "Durability: 61 / 1,561";

test("whoever commits to a deal in goods sees the whole item", async ({ newSite, pageAt }) => {
  test.slow();
  const site = await (await newSite({ prefersPostgres: true })).start();
  const { api } = site;
  const [page, admin] = [await pageAt(site.url), await pageAt(site.url)];
  await acceptInvitation(admin, await site.cli("invite", uniqueName("admin"), "--role", "admin"));
  await visit(admin, "/admin/modules");
  const goods = admin.getByRole("region", { name: "Goods" });
  await button(goods, "Turn on").click();
  await expect(goods.getByRole("status")).toHaveText("On");
  const [ann, bob] = [await api.join("Ann"), await api.join("Bob", { dust: 900, money: 5000 })];
  const as = (player, path, body) => api.call(`/players/${player.uuid}/${path}`, body);
  const give = async (player, item) =>
    (await as(player, "goods", { nbt: (await writeNbt(item)).toString("base64"), dataVersion }))
      .asset;
  await signInByLink(page, await api.loginLink(bob));

  await test.step("a purchase", async () => {
    const asset = await give(ann, PICKAXE);
    await list(api, ann, asset, 50);
    await visit(page, `/market/items/${asset.replace(":", "/")}`);
    await page.getByRole("button", { name: /^Buy Diamond Pickaxe \(3% durability/ }).click();
    await expect(dialog(page)).toContainText(WEAR);
    await submit(page);
    const preview = await page.request.get(`${page.url()}/preview.png`);
    expect(preview.headers()["content-type"]).toBe("image/png");
  });

  await test.step("an order for a material that nobody has deposited", async () => {
    await visit(page, "/market/items/goods/wheat");
    await button(page, "Place a buy order").click();
    await fillIn(page, { Quantity: "2304", "Price per unit": "0.01" });
    await submit(page);
    expect(await vaultOf(api, bob)).toMatchObject({ money: 5000 - 2304 });
  });

  await test.step("an auction", async () => {
    const terms = { amount: 1, currency: "dust", startPrice: 5, buyNow: 50, seconds: 3600 };
    const { id } = await as(ann, "auctions", { asset: await give(ann, BOX), ...terms });
    await visit(page, `/market/auctions/${id}`);
    await expect(main(page).getByRole("complementary")).toContainText("Dirt");
    await expect(main(page).locator('a[aria-current="page"]')).toHaveAttribute(
      "href",
      "/market/goods/auctions",
    );
  });

  await test.step("a trade", async () => {
    const assets = [await give(ann, FAKE), await give(ann, PICKAXE)];
    for (let slot = 0; slot < 2; slot++) await give(bob, stack("sand", 64));
    const offered = assets.map((asset) => ({ asset, amount: 1 }));
    const { id } = await as(ann, "trades", { partner: bob.uuid, give: offered });
    await visit(page, `/trades/${id}?type=goods&q=sable`);
    const theirs = page.getByRole("region", { name: `${ann.name} gives` });
    for (const words of [WEAR, "Dirt"])
      await expect(theirs).toContainText(words, { useInnerText: true });
    await button(page, "Accept").click();
    const amounts = page.getByRole("textbox", { name: /^Quantity/ });
    await amounts.fill("100");
    await amounts.press("Enter");
    await expect(page.getByRole("region", { name: "You give" })).toContainText(/×100\s*Sand/);
    await expectAccessible(page);
  });

  await test.step("a reversal of a sale whose goods were passed on", async () => {
    await give(ann, stack("wheat", 10));
    const operation = await sell(api, ann, bob, WHEAT, 100, { amount: 10 });
    await as(bob, "removals", { asset: WHEAT, amount: 4, reason: "Eaten" });
    await visit(admin, `/staff/trades/${operation}`);
    await explain(admin, "Reverse", "Scam");
    await expect(dialog(admin)).toContainText("The seller keeps the price of the others");
    await submit(admin, "Reverse");
    expect(await vaultOf(api, ann)).toMatchObject({ [WHEAT]: 6 });
  });
});
