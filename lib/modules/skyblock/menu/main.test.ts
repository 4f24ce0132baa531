import { expect, test } from "vitest";
import { turnOn } from "@/test/modules";
import { createMenus } from "@/test/skyblock-menus";

test("the first screen leads to what waits, and to the market while there is one", async () => {
  const { world, menuFor } = await createMenus();
  const { player, island } = await world.found("Ann");
  const menu = menuFor(player);
  expect(await menu.take("main")).not.toMatch(/Market|To claim/);

  await turnOn(world, "goods");
  await world.setIsland(island, { level: 10, bestLevel: 10 });
  expect(await menu.take("main")).toContain("To claim: 2 milestones\n");
  // A row would put all of a dialog's buttons in one column, too tall for a small screen.
  expect([menu.screen.rows.length, menu.screen.buttons.length]).toEqual([0, 8]);
  await menu.press("Collect", "Claim both");
  expect(await menu.take("main")).toMatch(/[1-9]\d* credits\nTo claim: \d+ items/);
  expect(await menu.press("Collect")).toContain("Claim box");

  const islandless = menuFor(await world.enlist("Bob"));
  expect(await islandless.take("main")).toContain("Azure lvl 0");
  expect(await islandless.press("Quests", "Hide from screen")).toContain("no longer shown");
  await islandless.take("main");
  const market = islandless.screen.buttons.find(({ label }) => label === "Market");
  expect(market.step).toContain("goods.hall");
});
