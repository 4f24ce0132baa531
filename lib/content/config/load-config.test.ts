import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeCatalog } from "@/lib/content/catalog/describe-catalog";
import { catalogOf, problemsWith, SMALL_TEXTS, summarize, TINY_TEXTS } from "@/test/configs";
import { isError, loadConfig, loadPublishedConfig } from "./load-config";

const tiny = (files) => catalogOf({ ...TINY_TEXTS, ...files });
const pigWith = (line) => ({ cards: `pig:\n  group: farm\n  ${line}\n` });

describe("the shape of the files", () => {
  test("a missing key takes the rule book's default", () => {
    const { settings, boosters, objectives, objectiveCounts } = tiny();
    expect(settings).toMatchObject({
      timezone: "Europe/Paris",
      draw: { fallback: "RENORMALIZE" },
      drops: { require_direct_player_damage: true, max_per_hour: 0 },
      holo: { chance: 1 },
      gui: { collection: { mode: "GRID", undiscovered_display: "HIDDEN" } },
      shop: { pack_price: 30, card_price: { COMMON: 10, RARE: 40, EPIC: 200, LEGENDARY: 800 } },
      market: { tax_percent: 5, duration_hours: 48 },
    });
    expect(Object.keys(settings.milestones)).toEqual(["25", "50", "75"]);
    expect([boosters.size, objectives.size]).toEqual([0, 0]);
    expect(objectiveCounts).toEqual({ daily_count: 3, weekly_count: 2 });
  });

  test.each([
    ["groups", "farm: { name: Ferme }"],
    ["cards", "cow: { collection: farm }"],
    ["boosters", "box: { cards: 3 }"],
    ["objectives", "hunt: { type: KILL }"],
  ])("%s sit at the top level or under a root key", (file, entry) => {
    const flat = tiny({ [file]: entry });
    expect([...flat[file].keys()]).toEqual([entry.split(":")[0]]);
    expect(describeCatalog(tiny({ [file]: `${file}:\n  ${entry}` }))).toEqual(
      describeCatalog(flat),
    );
  });

  test("an entry left outside the root key is pointed out", () => {
    const cards = "cards:\n  pig: { group: farm }\ncow: { group: farm }";
    expect(problemsWith({ cards }).map(summarize)).toEqual(["cards.yml:3 warning unknown_key"]);
  });

  test("groups and cards are required", () => {
    expect(loadConfig({ groups: "# soon" }).problems.map(summarize)).toEqual([
      "cards.yml:1 error missing_file",
      "groups.yml:1 error empty_file",
    ]);
  });

  test("a collection's mobs are its own and its cards', in any spelling", () => {
    const groups = "farm: { mobs: [minecraft:cow, SNOWMAN] }";
    const { droppedBy } = tiny({ groups, ...pigWith("entity: PIG") }).groups.get("farm");
    expect(droppedBy).toEqual(new Set(["cow", "snow_golem", "pig"]));
  });

  test("ids that are numbers or names of object properties are ordinary, and keep their order", () => {
    const ids = ["20", "3", "constructor", "toString"];
    const cards = ids.map((id) => `${id}: { group: farm }`).join("\n");
    expect([...tiny({ cards }).cards.keys()]).toEqual(ids);
  });

  test("keys of the in-game menus are known", () => {
    const config = "gui:\n  main: { holo_slot: 26 }\n  collection: { card_slots: [0, 1] }";
    expect(problemsWith({ config })).toEqual([]);
  });
});

describe("values", () => {
  test.each([
    ["rarity: epic", { rarity: "EPIC" }],
    ["description: One line", { description: ["One line"] }],
    [`name: "L'End"`, { name: "L'End" }],
    ["secret: yes", { secret: true }],
    ["name: 1984", { name: "1984" }],
  ])("%s is understood", (line, card) => {
    const files = { ...pigWith(line), config: "shop: { pack_price: 0 }" };
    expect(problemsWith(files)).toEqual([]);
    expect(tiny(files).cards.get("pig")).toMatchObject(card);
  });

  test.each([
    ["name: no", { name: "false" }, '"no"'],
    ["name: 012", { name: "10" }, '"012"'],
    ["name: 12:30", { name: "750" }, '"12:30"'],
    ["name: 2026-10-15", {}, "date"],
    ["name: &6Or pur", { name: "pur" }, "anchor"],
    ["name: #ff8800", { name: "pig" }, "comment"],
    ["number: 012", { number: 10 }, "leading zero"],
    ["number: 12:30", { number: 750 }, "750"],
    ["number: 2.9", { number: 2 }, "whole number"],
    ['number: "5"', { number: 1 }, "Write 5 without quotes"],
    ['secret: "true"', { secret: false }, "Write true without quotes"],
    ["rareté: EPIC", { rarity: "COMMON" }, 'mean "rarity"'],
    ["group: farm", { group: "farm" }, "twice"],
  ])("%s is read as Bukkit would, with a warning", (line, card, cause) => {
    const message = expect.stringContaining(cause);
    expect(problemsWith(pigWith(line))).toMatchObject([
      { severity: "warning", file: "cards.yml", line: 3, message },
    ]);
    expect(tiny(pigWith(line)).cards.get("pig")).toMatchObject(card);
  });

  test.each([
    ["config", "holo:\n  chance: 0,5", "Write 0.5"],
    ["config", "holo:\n  chance: 5%", "Write 5"],
    ["config", "holo:\n  { chance: 0,5 }", "0.5"],
    ["config", "dust:\n  pack_chance: { COMMON: 12,5, RARE: 50 }", "12.5"],
    ["config", "shop:\n  pack_price: 1,000", "1000 or 1.000"],
    ["config", "shop:\n  pack_price: 1 000", "Write 1000"],
    ["config", "shop:\n  pack_price: -1", "at least 0"],
    ["config", "holo:\n  chance: 0.001", "two decimals"],
    ["config", "holo:\n  chance: 101", "at most 100"],
    ["config", "holo:\n  chance: .nan", "not a number"],
    ["config", "\ntimezone: Paris", "Europe/Paris"],
    ["config", "milestones:\n  150: { commands: [] }", "1 to 100"],
    ["groups", "farm:\n  event: oui", "true or false"],
    ["groups", "farm:\n  name: 'L'End'", `"L'End"`],
    ["groups", "farm:\n\tname: Farm", "tab"],
    ["groups", "farm:\n  name: [Farm]", "quotes"],
    ["groups", "farm:\n  environments: [END]", "THE_END"],
    ["groups", "farm: {}\nmy farm: {}", "cannot be an id"],
    ["boosters", "box:\n  cards: 10", "at most 9"],
    ["objectives", "\nhunt: { amount: 5 }", '"type" is required'],
  ])("in %s, %j is an error that names the line and the cause", (file, text, cause) => {
    expect(loadConfig({ ...TINY_TEXTS, [file]: text })).toMatchObject({
      catalog: null,
      problems: [
        {
          severity: "error",
          file: `${file}.yml`,
          line: 2,
          message: expect.stringContaining(cause),
        },
      ],
    });
  });

  test("every file's problems are reported at once, with their columns", () => {
    const problems = problemsWith({ ...pigWith("rarity: MYTHIC"), boosters: "box: { cards: 0 }" });
    expect(problems).toMatchObject([
      { file: "boosters.yml", line: 1, column: 15 },
      { file: "cards.yml", line: 3, column: 11 },
    ]);
  });

  test("the number of entries is limited", () => {
    const boosters = Array.from({ length: 201 }, (_, i) => `box${i}: {}`).join("\n");
    expect(problemsWith({ boosters })).toMatchObject([{ code: "too_many_entries" }]);
  });
});

describe("no text makes the loader throw", () => {
  const fragment = fc.constantFrom(
    ..."\n \t:-?,[]{}#&*!|>'\"%@`.\\\r\u0000\ufeff\ud800",
    ...["\n  ", ": ", "- ", "? ", "<<: ", "&a ", "*a", "---\n", "!!set ", "!!omap ", "!!int "],
    ...[
      "__proto__",
      "cards",
      "group",
      "~",
      ".inf",
      "1e999",
      "-1",
      "0",
      "9999-99-99",
      "%YAML 1.2\n",
    ],
  );
  const noise = fc.array(fragment, { maxLength: 12 }).map((parts) => parts.join(""));
  const file = fc.constantFrom(...Object.keys(SMALL_TEXTS));
  const options = { seed: 1, numRuns: 500 };

  function expectAnAnswer(texts) {
    const { catalog, problems } = loadConfig(texts);
    expect(catalog === null).toBe(problems.some(isError));
    expect(problems.filter(({ line, column }) => !(line >= 1 && column >= 1))).toEqual([]);
  }

  test("whatever a file holds", () => {
    const text = fc.oneof(noise, fc.string({ unit: "binary" }), fc.json());
    fc.assert(
      fc.property(file, text, (name, text) => expectAnAnswer({ ...TINY_TEXTS, [name]: text })),
      options,
    );
  });

  test("wherever a good file is damaged", () => {
    fc.assert(
      fc.property(file, fc.nat(), fc.nat(8), noise, (name, position, cut, typed) => {
        const text = SMALL_TEXTS[name];
        const at = position % text.length;
        expectAnAnswer({
          ...SMALL_TEXTS,
          [name]: text.slice(0, at) + typed + text.slice(at + cut),
        });
      }),
      options,
    );
  });
});

test("a published file of more lines than the limit still starts its site", () => {
  const texts = { ...TINY_TEXTS, config: `${"\n".repeat(200_000)}web: { name: Ours }` };
  expect(loadConfig(texts).problems).toMatchObject([{ code: "too_many_lines" }]);
  expect(loadPublishedConfig(texts).settings.web.name).toBe("Ours");
});
