import { describe, expect, test } from "vitest";
import { problemsWith, summarize } from "@/test/configs";
import { readYaml } from "./read-yaml";

const MISTAKES = {
  "a line too far right": "cow:\n  name: Cow\n   group: farm\n  number: 2",
  "a line too far left": "cow:\n  name: Cow\ngroup: farm\n  number: 2",
  "a line half-way left": "cow:\n  name: Cow\n group: farm\n  number: 2",
  "a tab": "cow:\n  name: Cow\n\tgroup: farm\n  number: 2",
  "a missing colon": "cow:\n  name: Cow\n  group farm\n  number: 2",
  "an id with no colon": "cow\n  name: Cow\n  group: farm\n  number: 2",
  "an unclosed bracket": "cow:\n  name: Cow\n  group: farm\n  description: [moo",
};

const LAYOUTS = {
  "at the top level": (text) => `# Cards\n${text}`,
  "under a root key": (text) => `cards:\n${text.replace(/^(?=[^\t\n])/gm, "  ")}`,
  "with Windows line ends": (text) => `# Cards\n${text}`.replaceAll("\n", "\r\n"),
};

const card = (id, rarity) => `${id}:\n  group: farm\n  rarity: ${rarity}\n`;
const errorsOf = (files) => problemsWith(files).filter(({ severity }) => severity === "error");

describe.each(Object.entries(LAYOUTS))("in entries %s", (_, layOut) => {
  test.each(Object.entries(MISTAKES))("%s hides no other entry's problem", (_, cow) => {
    const cards = layOut(`${card("pig", "MYTHIC")}${cow}\n${card("fox", "MYTHIC")}`);
    const boosters = "box:\n  extra_cards: [cow]\n";
    expect(errorsOf({ cards, boosters }).map(summarize)).toEqual([
      "cards.yml:4 error invalid_choice",
      expect.stringMatching(/^cards.yml:[5-9] error (yaml_syntax|tab_indentation)$/),
      "cards.yml:11 error invalid_choice",
    ]);
  });
});

test("each broken entry is reported, and nothing follows from leaving them all out", () => {
  const cards = `${MISTAKES["a tab"]}\n${MISTAKES["a missing colon"].replace("cow", "pig")}\n`;
  expect(problemsWith({ cards }).map(summarize)).toEqual([
    "cards.yml:3 error tab_indentation",
    "cards.yml:7 error yaml_syntax",
  ]);
});

test("an alias is not blamed for the error in its anchor's entry", () => {
  const cards = "pig: &base\n  group: farm\n\tname: Pig\ncow: *base\n";
  expect(problemsWith({ cards }).map(summarize)).toEqual(["cards.yml:3 error tab_indentation"]);
});

test.each(Object.entries(MISTAKES))("a file with %s cannot be edited", (_, cow) => {
  expect(readYaml("cards.yml", `${card("pig", "RARE")}${cow}\n`, []).root).toBeNull();
});
