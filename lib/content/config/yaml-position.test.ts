import { expect, test } from "vitest";
import { expectedAt } from "./yaml-position";

function expected(file, text) {
  const [line, ...above] = text.split("\n").reverse();
  const found = expectedAt(file, line, above);
  return found && `${found.isValue ? "value of" : "key in"} ${found.names.join(".")}`;
}

test.each([
  ["cards", "cards:\n  pig:\n    name: Pig\n    ra", "key in cards"],
  ["cards", "cards:\n  pig:\n    rarity: ", "value of cards.rarity"],
  ["cards", "pig:\n  # note: this\n\n  rarity: E", "value of cards.rarity"],
  ["cards", 'pig: { name: "A, b: {", entity: ', "value of cards.entity"],
  ["groups", "farm:\n  mobs:\n  - PIG\n  - ", "value of groups.mobs"],
  ["groups", "farm:\n  mobs: [PIG, ", "value of groups.mobs"],
  ["groups", "farm:\n  completion:\n    message: [a]\n    ", "key in groups.completion"],
  ["config", "milestones:\n  25:\n    commands:\n      - ", "value of config.milestones.commands"],
  ["config", "dust:\n  recycle_value: { common: 1, ", "key in config.dust.recycle_value"],
  ["config", "nonsense:\n  key: ", undefined],
])("in %s, after %j comes a %s", (file, text, wanted) => {
  expect(expected(file, text)).toBe(wanted);
});
