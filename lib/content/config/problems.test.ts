import { expect, test } from "vitest";
import { problemsWith, SMALL_TEXTS, summarize, TINY_TEXTS } from "@/test/configs";
import { loadConfig, MAX_PROBLEMS, newConfigCache } from "./load-config";

const reward = (line) => ({ groups: `farm:\n  completion:\n    ${line}` });
const sale = (days) => ({ boosters: `box:\n  price: 99\n  sale: ${days}` });

test.each([
  ["groups.yml:3 warning unknown_placeholder", reward('message: "GG %playr%"'), 'mean "%player%"'],
  [
    "groups.yml:3 warning unknown_placeholder",
    reward('commands: "say {player}"'),
    "Write %player%",
  ],
  ["groups.yml:1 warning unknown_placeholder", { groups: 'farm: { name: "%player%" }' }, "has no"],
  ["messages.yml:1 warning unknown_placeholder", { messages: 'drop.message: "%card%"' }, "%pack%"],
  ["groups.yml:3 error unknown_card", reward("commands: tcg givecard %player% pgi"), 'mean "pig"'],
  ["groups.yml:3 error unknown_booster", reward("commands: tcg givebooster %player% box"), '"box"'],
  [
    "groups.yml:3 error unknown_pack",
    reward("commands: tcg givepack %player% sea_pack"),
    "sea_pack",
  ],
  [
    "groups.yml:3 warning unknown_item",
    reward("commands: give %player% diamnod"),
    'mean "diamond"',
  ],
  ["boosters.yml:3 error invalid_value", sale("{ from: 15-10, until: 11-05 }"), "month first"],
  ["boosters.yml:3 error invalid_value", sale('{ from: 10-15, until: "2026-11-05" }'), "both"],
  [
    "boosters.yml:3 error invalid_value",
    sale('{ from: "2026-11-05", until: "2026-10-15" }'),
    "Swap",
  ],
  ["boosters.yml:3 error missing_key", sale("{ from: 10-15 }"), '"until"'],
  [
    "boosters.yml:1 warning ignored_key",
    { boosters: "box: { sale: { from: 10-15, until: 11-05 } }" },
    "no price",
  ],
  [
    "cards.yml:2 warning duplicate_key",
    { cards: "pig: { group: farm }\npig: { group: farm }" },
    '"pig"',
  ],
  ["config.yml:1 warning bridge_limit", { config: "drops.exclude_spawner_mobs: true" }, "spawners"],
])("%s (%#)", (summary, files, cause) => {
  const problems = problemsWith(files);
  expect(problems.map(summarize)).toEqual([summary]);
  expect(problems[0].message).toContain(cause);
});

test("a problem has its place, the text that it covers and the admin's language", () => {
  const cards = "cards:\n  pig:\n    group: fram";
  const [problem] = loadConfig({ ...TINY_TEXTS, cards }, { locale: "fr" }).problems;
  expect(problem).toMatchObject({ line: 3, column: 12, place: ["cards", "pig", "group"] });
  expect(cards.slice(problem.offset, problem.offset + problem.length)).toBe("fram");
  expect(problem.message).toMatch(/«.fram.».*«.farm.»/);
});

test("bad quotes, bad values and bad references are reported together, with no echo", () => {
  const { problems } = loadConfig({
    groups: "farm:\n  name: 'L'End'\n  description: %player%\n  event: oui\nsea: {}",
    cards: "pig: { group: farm, number: -1 }\ncow: { group: nowhere_at_all }",
    boosters: "box:\n\tcards: 3",
    objectives: "hunt:\n  type: KILL\n  reward.commands: tcg givebooster %player% box",
  });
  expect(problems.map(summarize)).toEqual([
    "boosters.yml:2 error tab_indentation",
    "cards.yml:1 error out_of_range",
    "cards.yml:2 error unknown_group",
    "groups.yml:2 error yaml_syntax",
    "groups.yml:3 error yaml_syntax",
    "groups.yml:4 error wrong_type",
    "groups.yml:5 warning empty_collection",
  ]);
});

test("a flood of warnings is cut short, and hides no error", () => {
  const keys = Array.from({ length: MAX_PROBLEMS + 10 }, (_, i) => `k${i}: 1`).join("\n");
  const problems = problemsWith({ config: keys, objectives: "hunt: {}" });
  expect(problems).toHaveLength(MAX_PROBLEMS + 1);
  expect(problems.slice(-2).map(({ code }) => code)).toEqual(["missing_key", "too_many_problems"]);
});

test("a cache never changes the answer", () => {
  const cache = newConfigCache();
  for (const [edit, locale] of [
    [{}, "en"],
    [{ groups: "farm: {}" }, "en"],
    [{ groups: "farm: {}" }, "fr"],
    [{ config: "web.language: EN" }, "en"],
    [{ boosters: undefined, cards: "a: 'b" }, "en"],
    [{}, "en"],
  ]) {
    const texts = { ...SMALL_TEXTS, ...edit };
    expect(loadConfig(texts, { locale, cache })).toEqual(loadConfig(texts, { locale }));
  }
});

test("a sale is over once its last day has ended in the site's time zone", () => {
  const texts = { ...TINY_TEXTS, ...sale('{ from: "2020-10-15", until: "2020-11-05" }') };
  const problemsAt = (time) => loadConfig(texts, { now: new Date(time) }).problems.map(summarize);
  expect(problemsAt("2020-11-05T22:59Z")).toEqual([]);
  expect(problemsAt("2020-11-05T23:00Z")).toEqual(["boosters.yml:3 warning sale_over"]);
});
