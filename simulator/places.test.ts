import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";

test("only the chunks near the spawn or near a player are loaded", async () => {
  const game = await createGame();
  expect(await game.run("execute if loaded 0 64 0")).toBe("Test passed");
  expect(await game.run("execute in the_nether if loaded 0 64 0")).toBe("Test failed");
  const far = "execute positioned 5000 64 -5000 if loaded ~ ~ ~16";
  expect(await game.run(far)).toBe("Test failed");
  game.join("Alice").moveTo(5000, 64, -5000);
  expect(await game.run(far)).toBe("Test passed");
  expect(await game.run("execute if loaded 0.5 64 0")).toContain("Invalid integer");
});

test.each([
  ["1.21.4", "Inventory[{Slot:-106b}]", "equipment.offhand"],
  ["1.21.5", "equipment.offhand", "Inventory[{Slot:-106b}]"],
])("in %s, the off hand is saved as %s", async (version, path, other) => {
  const game = await createGame({ version });
  game.join("Alice");
  await game.run("item replace entity Alice weapon.offhand with paper 3");
  expect(await game.run(`data get entity Alice ${path}.count`)).toMatch(/: 3$/);
  expect(await game.run(`data get entity Alice ${other}`)).toContain("Found no elements");
});
