import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { range } from "./support/binder";
import { dialog, explain, fact, list, main, submit, vaultOf, visitLive } from "./support/economy";
import { openEditor } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, visit } from "./support/pages";

const CARDS = 5000;
const MAX_PAGE_KB = 200;

const CARDS_PER_SET = 50;
const RARITIES = ["COMMON", "RARE", "EPIC", "LEGENDARY"];

const numbered = (count, entry) => Object.fromEntries(range(1, count).map(entry));

test.use({
  siteConfig: {
    config: { milestones: {} },
    groups: numbered(CARDS / CARDS_PER_SET, (set) => [
      `set_${set}`,
      { name: `<green>Série ${set}` },
    ]),
    cards: {
      ...numbered(CARDS, (number) => [
        `card_${number}`,
        {
          group: `set_${Math.ceil(number / CARDS_PER_SET)}`,
          number,
          name: `<gold>Carte n° ${number}`,
          rarity: RARITIES[number % RARITIES.length],
        },
      ]),
      yeti: { group: "set_1", number: 51, name: "Abominable", rarity: "EPIC", secret: true },
    },
  },
});

const card = (number) => `card:card_${number}`;
const add = (page, number) => button(page, `Add one: Carte n° ${number}`);
const tiles = (page) => main(page).locator(".panel .tiles > li, .panel.tiles > li");

/** A player who owns one copy of every card but the secret one, on top of `gifts`. */
async function collector(site, gifts) {
  const player = await site.api.join("Collector");
  const file = path.join(site.folder, `${player.name}.csv`);
  const rows = range(1, CARDS).map((number) => `${player.uuid},${player.name},card_${number},1`);
  writeFileSync(file, ["UUID,Name,Card,Count", ...rows].join("\n"));
  await site.cli("import", file);
  for (const [asset, amount] of Object.entries(gifts ?? {}))
    await site.api.grant(player, asset, amount);
  return player;
}

const startTrade = async (api, player, partner) =>
  `/trades/${(await api.call(`/players/${player.uuid}/trades`, { partner: partner.name })).id}`;

async function search(page, text) {
  await field(page, "Search by name").fill(text);
  await page.waitForURL((url) => [...url.searchParams.values()].includes(text));
}

test(`no page sends the whole of ${CARDS} cards`, async ({ site, api, playerPage, staffPage }) => {
  const [owner, partner] = [await collector(site), await collector(site)];
  await site.cli("module", "on", "bingo");
  const trade = await startTrade(api, owner, partner);
  const [page, admin] = [await playerPage(owner), (await staffPage("admin")).page];
  const visits = [
    ...[
      ...["/", "/showcase", "/vault", "/vault/game", trade, `${trade}?theirs=1`, "/trades"],
      ...["/shop", "/shop/cards", "/shop/recycling", "/objectives", "/inbox", "/leaderboards"],
      ...["/market", "/market/items", "/market/orders", "/market/mine", "/market/history"],
      ...[`/players/${partner.name}`, `/players/${owner.name}/binder/set_1`],
    ].map((address) => [page, address]),
    ...["/admin/commands", "/admin/bingo", `/staff/players/${owner.name}`, "/staff/trades"].map(
      (address) => [admin, address],
    ),
  ];
  for (const [{ request }, address] of visits) {
    const response = await request.get(address, { maxRedirects: 0 });
    expect.soft(response.status(), address).toBe(200);
    expect.soft((await response.body()).length / 1000, address).toBeLessThan(MAX_PAGE_KB);
  }
});

test("a showcase is chosen across pages and searches", async ({ site, playerPage }) => {
  const page = await playerPage(await collector(site));
  const tile = (number) => tiles(page).getByRole("button", { name: RegExp(`n° ${number}\\b`) });
  await visit(page, "/showcase");
  await tile(3).click();
  await link(page, "Next page").click();
  await tile(243).click();
  await search(page, "4998");
  await tile(4998).click();
  await button(page, "Remove one: Carte n° 243").click();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(main(page)).toContainText(/Showcase.*Carte n° 3\D.*Carte n° 4998/);
  await expect(main(page)).not.toContainText("Carte n° 243");
});

test("cards to recycle stay chosen across pages, and follow the vault", async ({
  site,
  api,
  playerPage,
}) => {
  const player = await collector(site, { [card(4000)]: 2 });
  const page = await playerPage(player);
  const chosen = page.locator(".sticky [aria-live]");
  await visitLive(page, "/shop/recycling");
  await add(page, 1).click();
  await add(page, 2).click();
  await link(page, "Next page").click();
  await add(page, 61).click();
  await search(page, "4999");
  await add(page, 4999).click();
  await button(page, "Add all duplicates").click();
  await expect(chosen).toContainText("6 cards");

  // A chosen card that is not on this page leaves the vault. The gift makes the page refresh.
  await list(api, player, card(2), 100);
  await api.grant(player, "dust");
  await expect(chosen).toContainText("5 cards");
  await expectAccessible(page);
  await button(page, "Recycle").click();
  await expect(fact(page, "Cards destroyed")).toHaveText("5");
  await button(dialog(page), "Recycle").click();
  await expect(page.getByRole("dialog", { name: "Recycled" })).toBeVisible();
  const vault = await vaultOf(api, player);
  const left = [1, 3, 61, 4000, 4999].map((number) => vault[card(number)] ?? 0);
  expect(left).toEqual([0, 1, 0, 1, 0]);
});

test("a trade is filled by searching both vaults, which gives no secret away", async ({
  site,
  api,
  join,
  playerPage,
}) => {
  const [player, partner] = [
    await collector(site),
    await join("Finder", { "card:yeti": 1, [card(7)]: 1 }),
  ];
  const trade = await startTrade(api, player, partner);
  const page = await playerPage(player);
  await visit(page, trade);
  await search(page, "4321");
  await add(page, 4321).click();
  await link(page, "Ask for their cards").click();
  await link(page, "Clear the filters").click();
  await expect(tiles(page)).toHaveCount(1);
  await add(page, 7).click();
  await expect(page.locator(".leather .tiles > li")).toHaveText([/n° 4321/, /n° 7/]);
  await expectAccessible(page);

  const sent = async (address) => (await page.request.get(address)).text();
  for (const address of [`${trade}?theirs=1&`, "/showcase?", "/vault?", "/shop/recycling?"]) {
    for (const query of ["q=abomin", "q=abominible", "rarity=EPIC&collection=set_1"])
      expect(await sent(address + query), address + query).not.toMatch(/Abominable|yeti/);
  }
  const finder = await playerPage(partner);
  expect(await (await finder.request.get("/vault?q=abomin")).text()).toContain("Abominable");
});

test("an admin finds any card in a list that is too long to send", async ({
  api,
  join,
  staffPage,
}) => {
  const player = await join("Lucky");
  const { page } = await staffPage("admin");
  await visit(page, `/staff/players/${player.name}`);
  await explain(page, "Grant", "A prize");
  await search(page, "card_4321");
  await field(page, "Card or item").selectOption(card(4321));
  await search(page, "card_1234");
  await expect(field(page, "Card or item").locator(":checked")).toHaveText("Carte n° 4321");
  await field(page, "Quantity").fill("1");
  await expectAccessible(page);
  await submit(page, "Grant");
  expect(await vaultOf(api, player)).toEqual({ [card(4321)]: 1 });
});

test("the resource pack shows its progress, and the command writes the same one", async ({
  site,
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=transfer");
  // The bar's values are recorded as they come, since a fast machine shows each only briefly.
  await page.evaluate(() => {
    window.percents = new Set();
    new MutationObserver(() =>
      window.percents.add(document.querySelector("[role=progressbar]")?.ariaValueNow),
    ).observe(document.body, { subtree: true, attributeFilter: ["aria-valuenow"] });
  });
  const downloaded = page.waitForEvent("download", { timeout: 200_000 });
  await button(page, "Download the resource pack").click();
  const zip = readFileSync(await (await downloaded).path());
  expect(await page.evaluate(() => window.percents.size)).toBeGreaterThan(2);

  const file = path.join(site.folder, "pack.zip");
  const checksum = await field(page, "The pack’s checksum").inputValue();
  expect(await site.cli("resource-pack", file)).toContain(checksum);
  expect(readFileSync(file).equals(zip)).toBe(true);
});
