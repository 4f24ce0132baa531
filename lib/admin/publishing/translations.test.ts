import { expect, test } from "vitest";
import { findConfig } from "@/lib/admin/import-export/find-config";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { findOpenEdits } from "@/lib/link/servers/edits";
import { OPERATOR } from "@/lib/platform/base/actor";
import { handEdit, linkServer } from "@/test/servers";
import { createWorld } from "@/test/world";
import { planAdoption } from "./adopt-edits";
import { restoreVersion } from "./publish-config";

const translations = "EN:\n  cards:\n    nature_pig:\n      name: Pig\n";
const pigOf = async ({ db }) => catalogIn(await liveCatalog(db), "en").cards.get("nature_pig").name;

test("translations are published and rolled back, and never reach a server", async () => {
  const world = await createWorld();
  const server = await linkServer(world);
  const { files } = await server.pull();
  await world.publish({ translations });
  expect(await pigOf(world)).toBe("Pig");
  expect(await server.pull()).toMatchObject({ version: 2, files });

  await restoreVersion(world, OPERATOR, { version: 1, base: 2, note: "" });
  expect(await pigOf(world)).toBe("Cochon");
  await restoreVersion(world, OPERATOR, { version: 2, base: 3, note: "" });
  expect(await pigOf(world)).toBe("Pig");
});

test("they stay when a hand edit is adopted, and go when a plugin's config replaces ours", async () => {
  const world = await createWorld({ files: { translations } });
  const server = await linkServer(world);
  const edits = [handEdit("cards.yml", `${(await latestVersion(world.db)).files.cards}# Edited\n`)];
  async function adopted(report) {
    await server.report("edited", { edits, ...report });
    return (await planAdoption(world.db, await findOpenEdits(world.db, server.id))).merged.server;
  }
  expect(await adopted({ version: 1 })).toHaveProperty("translations", translations);
  const plugin = { folder: "plugins/TCG", missing: [] };
  expect(await adopted({ version: null, plugin })).not.toHaveProperty("translations");
});

test.each([
  [["translations (1).yml"], ["translations (1).yml"]],
  [
    ["Shop/translations.yml", "TCG/cards.yml", "TCG/translations.yml"],
    ["TCG/cards.yml", "TCG/translations.yml"],
  ],
])("an upload of %j brings %j", async (paths, taken) => {
  const sources = paths.map((path) => ({ path, size: 2, read: async () => Buffer.from("{}") }));
  expect((await findConfig(sources, false)).found.map(({ path }) => path)).toEqual(taken);
});
