import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { findSqlite } from "../scripts/programs.js";
import { expect, test } from "./support/fixtures";
import { acceptInvitation, button, expectAccessible, field, link, visit } from "./support/pages";

const ALICE = { uuid: randomUUID(), name: "Alice" };
const PLUGIN = `
  create table tcg_players (uuid text, name text, dust integer);
  create table tcg_cards (uuid text, card_id text, amount integer, holo_amount integer);
  insert into tcg_players values ('${ALICE.uuid}', 'Alice', 7);
  insert into tcg_cards values ('${ALICE.uuid}', 'nature_pig', 3, 1);`;

test("an admin mirrors the plugin, then migrates its players", async ({
  newSite,
  pageAt,
}, info) => {
  test.skip(!findSqlite(), "This machine has no sqlite3.");
  const file = info.outputPath("data.db");
  execFileSync(findSqlite(), [file, PLUGIN]);
  const site = await (await newSite()).start();
  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", "Owner", "--role", "admin"));

  await test.step("they are told what a mirror turns off before choosing it", async () => {
    await visit(page, "/admin/plugin");
    await expect(page.locator("li[aria-current=true]")).toContainText("No plugin");
    await expectAccessible(page);
    await button(page, "Mirror the plugin").click();
    await expect(page.getByRole("dialog")).toContainText("rewards stop on the site at once");
    await button(page, "Leave the game to the plugin").click();
  });

  await test.step("the site finds the plugin's tables", async () => {
    await page.getByRole("radio", { name: "SQLite, on the site’s machine" }).check();
    await field(page, "Path of the file").fill(file);
    await button(page, "Connect and list the tables").click();
    await button(page, "Preview").click();
    await button(page, "Save and mirror").click();
    await expect(button(page, "Refresh now")).toBeVisible();
  });

  await test.step("the migration shows its progress, and brings the cards across", async () => {
    await link(page, "Prepare the migration").click();
    await button(page, "Do a dry run").click();
    await field(page, "The plugin is stopped on every server, and will stay so").check();
    await page.route("**/cut-over?progress", async (route) => {
      await expect(page.getByRole("progressbar", { name: "Migrate 1 player" })).toBeVisible();
      await route.fallback();
    });
    await button(page, "Migrate 1 player").click();
    await expect(page.getByRole("heading", { name: "Classeur has taken over" })).toBeVisible();
    expect((await site.api.player(ALICE)).vault).toMatchObject({
      "card:nature_pig": 3,
      "holo:nature_pig": 1,
      dust: 7,
    });
  });
});
