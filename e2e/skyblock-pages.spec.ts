import { expect, test } from "./support/fixtures";
import * as pages from "./support/pages";
import { exploreMap } from "./support/sky-map";
import { skyHost } from "./support/skyblock";

const { button, expectAccessible, failure, field, link, signInByLink, title, visit } = pages;

const config = {
  config: { web: { language: "EN" } },
  groups: { farm: {} },
  cards: { pig: { group: "farm" } },
  skyblock: { invitation_seconds: 3600, validation_wait_seconds: 0 },
};

const NAME = "<b>Nest</b> {x}";

test("a player goes from no faction to a bridge, then deletes the island", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ config, prefersPostgres: true })).start();
  await site.cli("module", "on", "skyblock");
  const { api } = site;
  const host = skyHost(api);
  const [ann, bob, cleo] = await Promise.all(["Ann", "Bob", "Cleo"].map((name) => api.join(name)));
  const [page, other] = await Promise.all([pageAt(site.url), pageAt(site.url)]);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];

  await test.step("a visitor is told why nothing can be played yet", async () => {
    await expect.poll(async () => (await api.send("/skyblock/state")).status).toBe(200);
    await host.say("no_files");
    await visit(page, "/skyblock");
    await expect(main).toContainText("no access to the game server’s files");
    await expect(link(page, "Sign in to play")).toBeVisible();
  });

  const fallSilent = await host.stayReady();
  try {
    await test.step("a player chooses a faction, and waits for her island", async () => {
      await signInByLink(page, await api.loginLink(ann));
      await visit(page, "/skyblock");
      await expectAccessible(page);
      await button(page, "Join Azure").click();
      await button(dialog, "Join for good").click();
      await button(page, "Create my island").click();
      await expect(main).toContainText("Your island is taking shape");
      await host.report({ type: "built", island: 1, realm: "sky" });
      await expect(main).toContainText(
        "100 more points to level 2. Your zone will then grow to 38",
      );
    });

    await test.step("a trip needs her in the game, and a rescan brings her points", async () => {
      await button(page, "Go home").click();
      await expect.poll(async () => (await host.state()).trips[0]?.id).toBe(2);
      await host.report({ type: "trip", trip: 2, result: "offline" });
      await expect(main).toContainText("You are not in the game.");
      await button(page, "Rescan").click();
      await expect(main).toContainText("The server is counting your blocks.");
      await host.scan(1, { "minecraft:beacon": 30, "minecraft:diamond_block": 100 });
      await host.report({ type: "anchored", island: 1 });
      await expect(main).toContainText("Level 21");
      await expect(main.getByRole("listitem").filter({ hasText: "Beacon" })).toHaveText(
        /Beacon 30 × 500\s*15,000\s*50%/,
      );
    });

    await test.step("a friend with no faction accepts her invitation", async () => {
      await signInByLink(other, await api.loginLink(bob));
      await visit(other, "/skyblock");
      await link(page, "Manage").click();
      await button(page, "Rename").click();
      await field(page, "Island’s name").fill(NAME);
      await button(dialog, "Save").click();
      await button(page, "Invite a player").click();
      await expect(field(page, "Player’s name")).toBeFocused();
      await field(page, "Player’s name").fill(ann.name);
      await button(dialog, "Invite").click();
      await expect(failure(page)).toHaveText("Choose a player other than yourself.");
      await field(page, "Player’s name").fill(bob.name);
      await button(dialog, "Invite").click();
      await button(other, `Accept · ${NAME}`).click();
      await button(other, "Join for good").click();
      await button(page, `Make co-owner · ${bob.name}`).click();
      await expect(other.getByRole("main")).toContainText("Co-owner");
      await page.getByRole("switch", { name: "Allow PvP" }).click();
      await expect.poll(async () => (await host.state()).islands[0].isPvp).toBe(true);
      await button(page, "Ban a player").click();
      await field(page, "Player’s name").fill(cleo.name);
      await button(dialog, "Ban").click();
      await button(page, `Lift the ban · ${cleo.name}`).click();
      await expect(main).toContainText("Nobody is banned.");
      await expectAccessible(page);
    });

    await test.step("a failed bridge says where its hole is", async () => {
      await host.found(cleo, "scarlet");
      await visit(page, "/skyblock");
      await button(page, "Open a bridge site").click();
      await button(page, "Validate").click();
      await expect(main).toContainText("Being checked");
      const { x, y, z } = await host.judge(1, "hole");
      await expect(main).toContainText(`hole at x ${x}, y ${y}, z ${z}.`);
      await expectAccessible(page);
      await link(page, "See the site").click();
      await expect(page.getByRole("img", { name: "The bridge from above" })).toBeVisible();
      await link(page, "On the map").click();
      await exploreMap(page, bob.name, /^<b>Nest.* lv\. 21$/);
      await visit(page, "/skyblock/bridges/1");
      await button(page, "Validate").click();
      await expect(main).toContainText("Being checked");
      await host.judge(1, "valid");
      await expect(main).toContainText("Validated bridge");
      await expectAccessible(page);
    });

    await test.step("a visitor finds the island by a member, but not its blocks", async () => {
      await other.context().clearCookies();
      await visit(other, "/skyblock/factions/azure");
      await expectAccessible(other);
      await visit(other, `/skyblock/factions?q=${bob.name}`);
      await other.getByRole("link", { name: /Level \d+.* members?$/ }).click();
      await expect(title(other)).toHaveText(NAME);
      expect(await (await other.request.get(other.url())).text()).not.toContain("diamond_block");
      await expectAccessible(other);
    });

    await test.step("deleting takes her typed name, and old links say what happened", async () => {
      await visit(page, "/skyblock/manage");
      await button(page, "Delete the island").click();
      await expect(button(dialog, "Delete for good")).toBeDisabled();
      await dialog.getByRole("textbox").fill(ann.name);
      await button(dialog, "Delete for good").click();
      await expect(main).toContainText("You have already had your starter chest");
      await expect(title(other)).toHaveText("This island was deleted");
      await host.report({ type: "cleared", island: 1 });
      await visit(other, "/skyblock/bridges/1");
      await expect(title(other)).toHaveText("This bridge is no more");
      expect((await other.request.get("/skyblock/bridges/2")).status()).toBe(404);
    });
  } finally {
    fallSilent();
  }
});
