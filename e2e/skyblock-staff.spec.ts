import { cellArea } from "../lib/modules/skyblock/world/grid";
import { packSurface } from "../lib/modules/skyblock/world/surface";
import { uniqueName } from "./support/api";
import { openEditor, openReview, publishDraft } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { acceptInvitation, button, expectAccessible, field, link, visit } from "./support/pages";

test("an admin previews new block values, and staff remove and restore an island", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const { api } = site;
  const page = await pageAt(site.url);
  const dialog = page.getByRole("dialog");
  await acceptInvitation(page, await site.cli("invite", uniqueName("admin"), "--role", "admin"));
  await visit(page, "/admin/modules");
  const card = page.getByRole("region", { name: "SkyBlock" });
  await expect(card.getByText("pressure plates")).toBeVisible();
  await button(card, "Turn on").click();
  await expect(card.getByRole("status")).toHaveText("On");

  await api.call("/skyblock/status", { readiness: "ready" });
  const player = await api.join("Ann");
  const act = (action, input?) =>
    api.call("/skyblock/actions", { player: player.uuid, action, input });
  await act("choose_faction", { faction: "azure" });
  await act("create");
  const { rules, islands } = await api.call("/skyblock/state");
  const [{ id: island, cell }] = islands;
  await api.call("/skyblock/reports", { reports: [{ type: "built", island, realm: "sky" }] });
  const scan = (more) =>
    api.call("/skyblock/scans", { scans: [{ island, scanRequest: 0, ...more }] });
  const { minX, minZ } = cellArea(rules.layout, cell);
  await scan({
    ...{ result: "counted", zoneSide: 28, savedAt: new Date().toISOString() },
    counts: { "minecraft:oak_planks": 100 },
    surface: packSurface({ minX, minZ, width: 1, depth: 1 }, () => []),
  });

  await test.step("new values show their effect before they are published", async () => {
    await openEditor(page, "section=skyblock");
    await button(page, "Islands").click();
    await expect(field(page, "Side of a cell")).not.toBeEditable();
    await button(page, "Bridges").click();
    const corridor = field(page, "Width of the corridor");
    await corridor.fill("8");
    await expect(corridor).toHaveAccessibleDescription(/must be odd, so that/);
    await corridor.fill("9");
    await button(page, "Quests").click();
    await page.getByText("Hunt", { exact: true }).click();
    await page.getByRole("combobox", { name: "Add an item or a card pack" }).fill("Diamond Sword");
    await page.keyboard.press("Enter");
    await expect(page.getByText(/"diamond_sword" is better than iron/)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Remove Diamond Sword").click();
    await button(page, "Levels").click();
    await page.getByRole("searchbox", { name: /^Find a block/ }).fill("oak planks");
    await field(page, "Points for Oak Planks").pressSequentially("150,54");
    await expect(field(page, "Points for Oak Planks")).toBeFocused();
    await expectAccessible(page);
    const review = await openReview(page);
    await expect(review.getByRole("row", { name: player.name })).toContainText("2 → 15");
    await expect(review).toContainText("1 island gains its anchors");
    await publishDraft(page);
    await expect.poll(async () => (await api.call("/skyblock/state")).islands[0].level).toBe(15);
  });

  await test.step("an unreadable chunk leads from the dashboard to its island", async () => {
    await scan({ result: "unreadable", detail: "r.0.-1.mca: a chunk is cut short." });
    await visit(page, "/admin");
    await page.getByRole("link", { name: "A SkyBlock island cannot be read" }).click();
    await expect(page.getByText("a chunk is cut short")).toBeVisible();
    await expectAccessible(page);
    await link(page, "Open").click();
  });

  await test.step("a war shows on an open page as it is opened and closed", async () => {
    const visitor = await pageAt(site.url);
    await visit(visitor, "/skyblock/season");
    const banner = visitor.getByRole("region", { name: "War" });
    await button(page, "Open a war").click();
    await dialog.getByLabel("Make validated bridges breakable").check();
    await field(dialog, "Reason").fill("Saturday’s event");
    await button(dialog, "Open a war").click();
    await expect(banner).toContainText("Validated bridges can be destroyed.");
    await expectAccessible(visitor);
    await button(page, "Close the war").click();
    await field(dialog, "Reason").fill("It is late");
    await button(dialog, "Close the war").click();
    await expect(banner).toBeHidden();
  });

  await test.step("a record is removed and restored, and its owner is moved", async () => {
    for (const decision of ["Remove the record", "Restore"]) {
      await button(page, decision).click();
      await field(dialog, "Reason").fill("The owner asked");
      await button(dialog, decision).click();
      await expect(dialog).toBeHidden();
    }
    await expect(button(page, "Rescan")).toBeVisible();
    await expectAccessible(page);
    await link(page, player.name).click();
    await button(page, "Move to another faction").click();
    await expect(dialog).toContainText("is removed. All its members leave it");
    await dialog.getByRole("combobox").selectOption("Amber");
    await field(dialog, "Reason").fill("To join a friend");
    await button(dialog, "Move the player").click();
    await expect(button(page, "Erase its blocks")).toBeVisible();
    await visit(page, "/staff/audit");
    await expect(page.getByRole("main")).toContainText(`restored island #${island} to`);
  });
});
