import { expect, test } from "vitest";
import { turnOn } from "@/test/modules";
import { createMenus, read } from "@/test/skyblock-menus";

test("the first screen leads to what waits, and to the market while there is one", async () => {
  const { world, menuFor } = await createMenus();
  const { player, island } = await world.found("Ann");
  const menu = menuFor(player);
  expect(await menu.take("main")).not.toMatch(/Market|To claim/);

  await turnOn(world, "goods");
  await world.setIsland(island, { level: 10, bestLevel: 10 });
  await menu.take("main");
  expect(menu.screen.rows.map(({ label }) => read(label))).toEqual(["To claim: 2 milestones"]);
  expect(menu.screen.buttons.length).toBeLessThanOrEqual(8);
  await menu.press("To claim", "Claim both");
  expect(await menu.take("main")).toMatch(/[1-9]\d* credits\nTo claim: \d+ items/);
  expect(await menu.press("To claim")).toContain("Claim box");

  const islandless = menuFor(await world.enlist("Bob"));
  expect(await islandless.take("main")).toContain("Azure lvl 0");
  expect(await islandless.press("Quests", "Hide from screen")).toContain("no longer shown");
  await islandless.take("main");
  const market = islandless.screen.buttons.find(({ label }) => label === "Market");
  expect(market.step).toContain("goods.hall");
});
