import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findConfig } from "@/lib/admin/import-export/find-config";
import { GAME_FILES } from "@/lib/content/catalog/finding";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { findOpenEdits } from "@/lib/link/servers/edits";
import { OPERATOR } from "@/lib/platform/base/actor";
import { handEdit, linkServer } from "@/test/servers";
import { createWorld } from "@/test/world";
import { planAdoption } from "./adopt-edits";
import { withoutReplacedTranslations } from "./adopt-translations";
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

test("adopting a plugin's config keeps the translations of the files that it leaves alike", async () => {
  const both = `${translations}  messages:\n    prefix: "[Cards]"\n`;
  const world = await createWorld({ files: { translations: both } });
  const server = await linkServer(world);
  const { cards } = (await latestVersion(world.db)).files;
  async function planFor(...edits) {
    const plugin = { folder: "plugins/TCG", missing: [] };
    await server.report("edited", { edits, version: null, plugin });
    return planAdoption(world.db, await findOpenEdits(world.db, server.id));
  }
  const sameCards = handEdit("cards.yml", cards.replaceAll("\n", "\r\n"));
  expect(await planFor(sameCards)).toMatchObject({
    losesTranslations: false,
    merged: { server: { translations: both } },
  });
  expect(await planFor(sameCards, handEdit("messages.yml", "prefix: TCG\n"))).toMatchObject({
    losesTranslations: true,
    merged: { server: { translations } },
  });
});

test("the example's translations go with its files", { tags: ["slow"] }, () => {
  const live = {
    cards: "cards: {}",
    translations: readFileSync("config/translations.yml", "utf8"),
  };
  const theirs = Object.fromEntries(GAME_FILES.map((file) => [file, "{}"]));
  expect(withoutReplacedTranslations({ ...live, ...theirs }, live)).toEqual(theirs);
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
