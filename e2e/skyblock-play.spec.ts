// These journeys share one site, so each keeps to players of its own.
import { randomUUID } from "node:crypto";
import { expect, test } from "./support/fixtures";
import * as pages from "./support/pages";
import { skyHost } from "./support/skyblock";

const { button, expectAccessible, visit } = pages;

const OFF = { enabled: false };

test.use({
  siteConfig: {
    config: { web: { language: "EN" } },
    groups: { farm: {} },
    cards: { pig: { group: "farm" } },
    skyblock: {
      quests: {
        break: { min: 64, max: 64, targets: ["stone"], rewards: [{ item: "torch", min: 8 }] },
        fish: { min: 5, max: 5, rewards: [{ pack: "usual" }] },
        ...{ harvest: OFF, craft: OFF, kill: OFF, breed: OFF },
      },
    },
  },
});

let fallSilent;

test.beforeAll(async ({ site }) => {
  await site.cli("module", "on", "skyblock");
  await expect.poll(async () => (await site.api.send("/skyblock/state")).status).toBe(200);
  fallSilent = await skyHost(site.api).stayReady();
});

test.afterAll(() => fallSilent?.());

/** Reports, as the bridge does, how much a player's statistics rose. */
const work = (api, { uuid }, rises) =>
  api.call("/skyblock/activity", {
    readings: [{ id: randomUUID(), at: new Date().toISOString(), players: [{ uuid, rises }] }],
  });

test("a player watches a quest advance, and claims its reward", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Ann");
  const page = await playerPage(player);
  const main = page.getByRole("main");
  const stone = main.getByRole("listitem").filter({ hasText: "Break 64 × Stone" });

  await visit(page, "/skyblock/quests");
  await expect(main).toContainText("drawn for you alone");
  await skyHost(api).act(player, "choose_faction", { faction: "azure" });
  await expect(stone).toContainText("0 / 64");

  await work(api, player, { mined: { "minecraft:stone": 40 } });
  await expect(stone).toContainText("40 / 64");
  await work(api, player, { used: { "minecraft:stone": 10 } });
  await page.reload();
  await expect(stone).toContainText("break 10 more before this moves");

  await work(api, player, { mined: { "minecraft:stone": 34 } });
  await expect(button(page, "Claim: Break 64 × Stone")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Claim: Break 64 × Stone").click();
  await expect(stone).toContainText("Claimed");
  await expect(main.locator("section:has(#claim-box)")).toContainText("8 × Torch");
});

test("a player claims their island's milestones, and reads the rankings", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Founder");
  await skyHost(api).found(player, "emerald");
  const page = await playerPage(player);
  const claimed = page.locator("#milestones").getByRole("link", { name: player.name });

  await visit(page, "/skyblock/quests");
  await button(page, "Claim the milestone of level 10").click();
  await expect(claimed).toHaveCount(1);
  await button(page, "Claim both milestones").click();
  await expect(claimed).toHaveCount(3);

  await expect.poll(async () => (await api.call("/skyblock/rankings")).countedAt).not.toBeNull();
  await visit(page, "/skyblock/rankings");
  const own = page.getByRole("listitem").filter({ hasText: "Your faction" });
  await expect(own).toContainText("Emerald");
  await expectAccessible(page);
  await page.getByRole("group", { name: "Players" }).getByRole("link", { name: "Coins" }).click();
  await expect(page).toHaveURL(/board=coins/);
  await expect(page.getByRole("heading", { name: "Players · Coins" })).toBeVisible();
});

test("a player finds another's balance, and pays them", async ({ api, join, playerPage }) => {
  const [payer, payee] = [await join("Bob"), await join("Cleo")];
  for (const player of [payer, payee])
    await skyHost(api).act(player, "choose_faction", { faction: "amber" });
  const page = await playerPage(payer);
  const rows = page.getByRole("main").getByRole("listitem");

  await visit(page, "/skyblock/wallet");
  await page.getByRole("searchbox", { name: "Find a player" }).fill(payee.name);
  await expect(page).toHaveURL(/q=/);
  await expectAccessible(page);
  await button(page, `Pay ${payee.name}`).click();
  await page.getByLabel("Amount, in coins").fill("12.5");
  await page.getByRole("dialog").getByRole("button", { name: "Pay" }).dblclick();
  await expect(rows.filter({ hasText: "Transfer" })).toHaveText([/−12\.50/]);
  await expect(rows.filter({ hasText: "112.50" })).toContainText(payee.name);
});

test("a newcomer's dashboard follows their work, and leads to what waits", async ({
  api,
  join,
  playerPage,
}) => {
  const player = await join("Newcomer");
  await skyHost(api).found(player, "scarlet");
  const page = await playerPage(player);
  const main = page.getByRole("main");
  const dashboard = page.getByRole("region", { name: "Dashboard" });

  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, "/skyblock");
  await expect(page.getByRole("link", { name: "Rankings" })).toBeInViewport({ ratio: 1 });
  await expect(dashboard).toContainText("3 milestones to claim");
  await expect(main).toContainText("First steps (2 of 6)");
  await work(api, player, { mined: { "minecraft:stone": 64 } });
  await button(page, "Claim: Break 64 × Stone").click();
  await expect(dashboard).toContainText("8 items in your claim box");
  await expect(main).toContainText("First steps (3 of 6)");
  await expectAccessible(page);
});
