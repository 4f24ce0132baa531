import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { GET } from "@/app/schemas/[file]/route";
import { CONFIG_FILES } from "@/lib/content/catalog/finding";
import { problemsWith, SMALL_TEXTS } from "@/test/configs";
import { jsonSchemaOf } from "./json-schema";

const published = (file, locale) => JSON.parse(JSON.stringify(jsonSchemaOf(file, locale)));
const ajv = new Ajv({ strictKeywords: true });
for (const file of CONFIG_FILES) ajv.addSchema(published(file), file);

// Text editors read YAML 1.2, so the test does too, although Bukkit reads YAML 1.1.
const accepts = (file, text) => ajv.validate(file, parse(text, { merge: true }));

test.each(CONFIG_FILES)("the shipped %s.yml fits its schema", (file) => {
  expect(accepts(file, readFileSync(`config/${file}.yml`, "utf8"))).toBe(true);
  expect(accepts(file, SMALL_TEXTS[file] ?? "# Nothing")).toBe(true);
});

test.each([
  [true, "cards", "cards: { été: { group: farm, name: 1984, description: One line } }"],
  [true, "cards", "pig: { group: farm, rarity: common, secret: no, entity: PIG, name: }"],
  [true, "groups", "farm: { mobs: '#undead', environments: [nether], slot: 3 }"],
  [true, "config", "holo.chance: 0.07\nshop: { card_price: { rare: 50 } }\nmilestones: []"],
  [true, "objectives", "daily_count: 1\nhunt: { type: KILL, reward: { commands: [say hi] } }"],
  [true, "messages", "another_plugin: { key: text }"],
  [true, "translations", "en: { cards: { pig: { name: Pig } }, messages: { welcome: Hi } }"],
  [false, "translations", "DE: { cards: { pig: { name: Schwein } } }"],
  [false, "translations", "EN: { cards: { pig: { rarity: RARE } } }"],
  [false, "cards", "pig: { group: farm, rarity: MYTHIC }"],
  [false, "cards", "cards: { pig: { group: farm, rareté: EPIC } }"],
  [false, "cards", "my pig: { group: farm }"],
  [false, "boosters", "box: { cards: 10 }"],
  [false, "boosters", "box: { sale: { from: 10-15 } }"],
  [false, "objectives", "hunt: { amount: 5 }"],
  [false, "config", "holo: { chance: 5% }"],
  [false, "config", "web: { public: oui }"],
  [false, "config", "milestones: { 150: {} }"],
  [false, "config", "tags: { tools: { type: weapon } }"],
])("schema and loader agree on %s for %s: %j", (isValid, file, text) => {
  expect([accepts(file, text), problemsWith({ [file]: text }).length === 0]).toEqual([
    isValid,
    isValid,
  ]);
});

test("a key has its help, its default and the ids to complete", () => {
  const fields = (file, locale) => published(file, locale).definitions.entry.anyOf[0].properties;
  expect(fields("boosters").cards).toMatchObject({ description: "From 1 to 9.", default: 5 });
  expect(fields("cards", "fr").rarity.title).toBe("Rareté");
  expect(fields("cards").material.anyOf[0].examples).toContain("diamond");
  expect(fields("groups").mobs.anyOf[1].examples).toEqual(
    expect.arrayContaining(["pig", "#undead"]),
  );
});

test("the site serves them, in either language", async () => {
  const get = (file, query = "") =>
    GET(new Request(`http://site.test/schemas/${file}${query}`), {
      params: Promise.resolve({ file }),
    });
  expect(await (await get("cards.json")).json()).toEqual(published("cards", "en"));
  expect(await (await get("config.json", "?lang=fr")).json()).toEqual(published("config", "fr"));
  expect((await get("constructor.json")).status).toBe(404);
});
