import { expect, test } from "vitest";
import { catalogOf, problemsWith, summarize, TINY_TEXTS } from "@/test/configs";

const pig = (line) => ({ cards: `pig:\n  group: farm\n  ${line}` });
const mobs = (list) => ({ groups: `farm:\n  mobs: ${list}` });
const tags = (...lines) => ({ config: `tags:\n  ${lines.join("\n  ")}` });
const membersOf = (files, id) => catalogOf({ ...TINY_TEXTS, ...files }).tags.get(id).members;

test.each([
  pig("material: DIAMOND"),
  pig("material: mmoitems:sword:flame_blade"),
  pig("itemsadder: tcg:pig"),
  pig("itemsadder: pig_card"),
  pig("entity: PIG_ZOMBIE"),
  mobs(`["#undead", "#minecraft:raiders"]`),
  { ...mobs(`["#pets", "#tcg:pets"]`), ...tags("pets: { type: entity, values: [cat] }") },
  tags(`wood: { type: block, values: ["#logs", "my_pack:chair_north"] }`),
])("%j has no problem", (files) => {
  expect(problemsWith(files)).toEqual([]);
});

test.each([
  ["cards.yml:3 warning unknown_item", pig("material: DIAMOND_SWROD"), 'mean "diamond_sword"'],
  ["cards.yml:3 warning unknown_item", pig("material: WATER"), "block"],
  ["cards.yml:3 error invalid_item_id", pig("material: a:b:c"), "one colon"],
  ["cards.yml:3 error invalid_item_id", pig("material: mmoitems:blade"), "mmoitems:type:id"],
  ["cards.yml:3 error tag_not_allowed", pig('material: "#planks"'), "one item"],
  ["cards.yml:3 error tag_not_allowed", pig('entity: "#undead"'), "one mob"],
  ["groups.yml:1 error tag_not_allowed", { groups: 'farm: { icon: "#logs" }' }, "one item"],
  [
    "cards.yml:3 warning ambiguous_item",
    { ...pig("itemsadder: ruby"), ...tags("gems: { values: [a:ruby, b:ruby] }") },
    "a:ruby, b:ruby",
  ],
  [
    "cards.yml:3 warning ambiguous_item",
    { ...pig("material: emerald"), ...tags("gems: { values: [a:emerald] }") },
    "minecraft:emerald",
  ],
  ["groups.yml:2 warning tag_without_hash", mobs("[undead]"), '"#undead"'],
  ["groups.yml:2 warning comment_as_tag", mobs("#undead"), '"#undead"'],
  ["groups.yml:2 error yaml_syntax", mobs("[#undead]"), '["#undead"]'],
  ["groups.yml:2 warning unknown_tag", mobs('["#undaed"]'), 'mean "#undead"'],
  ["groups.yml:2 warning unknown_tag", mobs('["#arrows"]'), "holds no mob"],
  ["cards.yml:3 error tag_not_allowed", pig('material: "#coals"'), "such as charcoal, coal."],
  ["cards.yml:3 error tag_not_allowed", pig('material: "#a:b"'), "Name one item."],
  ["groups.yml:2 error unknown_tag", mobs('["#tcg:pets"]'), "config.yml"],
  [
    "groups.yml:2 error wrong_tag_type",
    { ...mobs('["#pets"]'), ...tags("pets: { values: [bone] }") },
    "type ITEM",
  ],
  [
    "config.yml:3 warning wrong_tag_type",
    tags("a: { type: block, values: [stone] }", 'b: { values: ["#a"] }'),
    "type BLOCK",
  ],
  [
    "config.yml:3 warning tag_cycle",
    tags('a: { values: ["#b"] }', 'b: { values: ["#a"] }'),
    "#a → #b → #a",
  ],
  [
    "config.yml:3 warning duplicate_key",
    tags("a: { values: bone }", "A: { values: egg }"),
    "twice",
  ],
  ["config.yml:2 warning empty_tag", tags("a: { type: item }"), "values"],
  ["config.yml:2 error invalid_choice", tags("a: { type: mob, values: [cat] }"), "ENTITY"],
])("%s (%#)", (summary, files, cause) => {
  const problems = problemsWith(files);
  expect(problems.map(summarize)).toEqual([summary]);
  expect(problems[0].message).toContain(cause);
});

test("nested tags are flattened in order, whichever is declared first", () => {
  const { config } = tags(
    'gear: { values: [ruby_axe, "#tools", STICK] }',
    "tools: { values: [stick, mmoitems:tool:hammer] }",
  );
  expect(membersOf({ config: `${config}\ninfo.namespace: my_pack` }, "my_pack:gear")).toEqual([
    "my_pack:ruby_axe",
    "minecraft:stick",
    "mmoitems:tool:hammer",
  ]);
});

test("the value that closes a cycle adds nothing", () => {
  const files = tags('a: { values: [bone, "#b"] }', 'b: { values: [egg, "#a"] }');
  expect(membersOf(files, "tcg:a")).toEqual(["minecraft:bone", "minecraft:egg"]);
  expect(membersOf(files, "tcg:b")).toEqual(["minecraft:egg"]);
});

test("a tower of tags that each name the next two is not walked for ever", () => {
  const floors = Array.from(
    { length: 150 },
    (_, i) => `t${i}: { values: ["#t${i + 1}", "#t${i + 2}"] }`,
  );
  const files = tags(...floors, "t150: { values: bone }", "t151: { values: egg }");
  expect(membersOf(files, "tcg:t0")).toEqual(["minecraft:bone", "minecraft:egg"]);
});
