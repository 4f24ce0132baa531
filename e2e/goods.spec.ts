import { savedForms } from "@/lib/modules/goods/stack/saved-stacks";
import { int, writeNbt } from "@/module-kit/nbt";
import {
  dialog,
  fact,
  fillIn,
  main,
  rows,
  stalls,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, signInByLink, visit } from "./support/pages";

const dataVersion = 4189;
const { stack, text, lore, enchantments, container } = savedForms(dataVersion);

const MARKUP = "<img src=x onerror=alert(1)>";
const PICKAXE = stack("diamond_pickaxe", 1, {
  damage: int(561),
  enchantments: enchantments({ efficiency: 4, vanishing_curse: 1 }),
});
const TRAP = stack("dirt", 1, {
  custom_name: text({ text: `\u202e${MARKUP}${"W".repeat(120)}`, color: "black" }),
  lore: lore(`Z${"\u0301\u0316".repeat(40)}algo`, { text: "Sharpness V", color: "gray" }),
});
const BOX = stack("shulker_box", 1, { container: container([PICKAXE, stack("bread", 12)]) });

test("players sell, find, buy, order and claim items", async ({ newSite, pageAt }) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const { api } = site;
  await site.cli("module", "on", "goods");
  const [seller, buyer] = [await api.join("Seller"), await api.join("Buyer", { money: 10_000 })];
  const [visitor, sells, buys] = await Promise.all([
    pageAt(site.url, { locale: "fr-FR" }),
    pageAt(site.url),
    pageAt(site.url, { hasTouch: true }),
  ]);
  await signInByLink(sells, await api.loginLink(seller));
  await signInByLink(buys, await api.loginLink(buyer));

  async function deposit(item) {
    const nbt = (await writeNbt(item)).toString("base64");
    return api.call(`/players/${seller.uuid}/goods`, { nbt, dataVersion });
  }

  await test.step("an empty market says how to fill it, and that no server can yet", async () => {
    await visit(visitor, "/market");
    await link(visitor, "Objets").click();
    await expect(main(visitor)).toContainText("/trigger classeur.deposit");
    await expect(main(visitor)).toContainText("Les dépôts et les retraits sont indisponibles.");
    await expectAccessible(visitor);
  });

  await test.step("a deposit is listed from the vault, a whole stack at a time", async () => {
    for (const [item, price] of [
      [PICKAXE, 3000],
      [TRAP, 100],
      [BOX, 9000],
    ])
      await api.call(`/players/${seller.uuid}/listings`, {
        ...(await deposit(item)),
        ...{ price, currency: "money" },
      });
    await deposit(stack("wheat", 64));
    await visit(sells, "/market/goods");
    await expect(main(sells)).not.toContainText("unavailable");
    await link(sells, "Sell").click();
    await link(sells, "64 × Wheat").click();
    await button(sells, "Put on sale").click();
    const form = sells.getByRole("dialog", { name: "Put on sale" });
    await form.getByRole("checkbox").check();
    await form.getByLabel("Price per unit").fill("0.10");
    await button(form, "Put on sale").click();
    await expect(main(sells)).toContainText("No item in your vault");
    await expect(dialog(sells)).toHaveCount(0);
  });

  await test.step("searches work in both languages, and filters are in the address", async () => {
    await visit(visitor, "/market/goods");
    await expect(stalls(visitor)).toHaveCount(4);
    await expectAccessible(visitor);
    await field(visitor, "Chercher un objet").fill("wheat");
    await expect(stalls(visitor)).toHaveText([/^64Blé.*6,40.*0,10/]);
    await visit(buys, "/market/goods?q=pioche");
    await expect(stalls(buys)).toHaveText([/^Shulker Box/, /^Diamond Pickaxe/]);
    await field(buys, "Enchantment").selectOption("Efficiency");
    await field(buys, "Level").selectOption("IV or higher");
    await expect(buys).toHaveURL(/enchantment=efficiency&level=4/);
    await expect(stalls(buys)).toHaveText([
      /Curse of VanishingEfficiency IVDurability: 1,000 \/ 1,561/,
    ]);
    await field(buys, "Level").selectOption("V or higher");
    await expect(stalls(buys)).toHaveCount(0);
    await link(buys, "Clear the filters").last().click();
    await expect(stalls(buys)).toHaveCount(4);
    await field(buys, "Max. price").fill("10");
    await expect(stalls(buys)).toHaveCount(2);
    await link(buys, "Food and crops").click();
    await expect(stalls(buys)).toHaveText([/Wheat/]);
  });

  await test.step("a hostile name stays text, and hides nothing", async () => {
    await visit(buys, "/market/goods");
    const trap = stalls(buys).filter({ hasText: MARKUP });
    await expect(trap.getByText("Dirt", { exact: true })).toBeVisible();
    await expect(trap.locator("img[src=x]")).toHaveCount(0);
    await expect(trap.getByRole("blockquote")).toHaveText(/^Z\p{M}{4}algoSharpness V$/u);
    expect(await trap.textContent()).not.toContain("\u202e");
    await expect(trap.getByText(MARKUP)).not.toHaveCSS("color", "rgb(0, 0, 0)");
  });

  await test.step("a box's slots open by touch and by keyboard, and buy nothing", async () => {
    await button(buys, /^Buy Shulker Box/).click();
    await dialog(buys).getByRole("radio", { name: "12 × Bread" }).tap();
    await expect(dialog(buys).getByText("Bread", { exact: true })).toBeVisible();
    await buys.keyboard.press("ArrowLeft");
    await expect(dialog(buys).getByText("Curse of Vanishing")).toBeVisible();
    await expect(dialog(buys).getByText("Bread", { exact: true })).toBeHidden();
    await buys.keyboard.press("Enter");
    await expectAccessible(buys);
    await button(buys, "Close").click();
    expect(await vaultOf(api, buyer)).toEqual({ money: 10_000 });
  });

  await test.step("a double tap buys once, and the listing leaves every page", async () => {
    await visitLive(visitor, "/market/goods?category=food");
    await expect(stalls(visitor)).toHaveCount(1);
    await button(buys, /^Buy 64 × Wheat/).dblclick();
    await button(buys, "Confirm").dblclick();
    await expect(stalls(visitor)).toHaveCount(0);
    expect(await vaultOf(api, buyer)).toEqual({ money: 9360, "goods:wheat": 64 });
  });

  await test.step("a material that nobody has deposited is ordered, then sold", async () => {
    await visit(buys, "/market/goods?q=plume");
    await link(buys, "Place a buy order").click();
    await link(buys, "Feather").click();
    await fillIn(buys, { Quantity: "10", Price: "0.50" });
    await expectAccessible(buys);
    await submit(buys);

    await deposit(stack("feather", 16));
    await visit(sells, "/market/goods/orders");
    await expect(rows(sells)).toHaveText([/^Feather ×10/]);
    await expectAccessible(sells);
    await link(sells, "Sell Feather").click();
    await expect(fact(sells, "You receive")).toHaveText("4.75");
    await submit(sells);
    expect(await vaultOf(api, seller)).toEqual({ money: 608 + 475, "goods:feather": 6 });
  });

  await test.step("claims wait for a server, say why, and can be cancelled", async () => {
    await visit(buys, "/vault/goods?q=ble");
    await button(buys, "Claim these").click();
    await submit(buys);
    await expect(rows(buys)).toHaveText([/^64Wheat.*on the server/]);
    await visit(buys, "/vault/goods");
    await expectAccessible(buys);
    await link(buys, "10 × Feather").click();
    await button(buys, "Claim in the game").click();
    await button(buys, "Confirm").click();
    await button(buys, "Cancel the claim of 10 × Feather").click();
    await expect(link(buys, "10 × Feather")).toBeVisible();
    await expect(dialog(buys)).toHaveCount(0);
    const asked = { players: [buyer.uuid], dataVersion };
    expect((await api.call("/goods/deliveries", asked)).deliveries).toMatchObject([
      { asset: "goods:wheat", amount: 64 },
    ]);
  });
});
