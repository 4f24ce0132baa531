import { expect, test } from "vitest";
import { addDays } from "@/lib/platform/base/time";
import { SKYBLOCK_FILE } from "../file";
import { drawQuests } from "./draw";
import { taskKey } from "./quest";

const rulesOf = (text = "", capabilities = []) => ({
  settings: SKYBLOCK_FILE.read(text, { isPublished: true }),
  capabilities,
});

const draw = (rules, more = {}) =>
  drawQuests(rules, { player: "ann", day: "2026-07-15", recent: [], debtOn: () => 0, ...more });

function only(type, targets, count) {
  const quests = Object.fromEntries(
    ["break", "harvest", "craft", "kill", "fish", "breed"].map((one) => [one, { enabled: false }]),
  );
  return JSON.stringify({ quests_per_day: count, quests: { ...quests, [type]: { targets } } });
}

const targetsOf = (hand) => hand.map(({ target }) => target.replace("minecraft:", "")).sort();

test("each day brings four new tasks, whose credits follow the amount in a straight line", () => {
  const rules = rulesOf();
  const [all, hands] = [[], new Set()];
  for (const player of ["ann", "bob", "cleo"]) {
    let recent = [];
    for (let days = 0; days < 60; days++) {
      const hand = draw(rules, { player, day: addDays("2026-07-15", days), recent });
      expect(hand.map(({ slot }) => slot)).toEqual([1, 2, 3, 4]);
      expect(new Set(hand.map(({ type }) => type)).size).toBe(4);
      expect(new Set([...hand, ...recent].map(taskKey)).size).toBe(4 + recent.length);
      hands.add(hand.map((quest) => taskKey(quest) + quest.amount).join());
      all.push(...hand);
      recent = hand;
    }
  }
  expect(hands.size).toBe(180);
  expect(new Set(all.map(({ type }) => type)).size).toBe(6);

  const fishing = all.filter(({ type }) => type === "fish");
  expect(new Set(fishing.map(({ amount, credits }) => `${amount} ${credits}`))).toEqual(
    new Set(Array.from({ length: 11 }, (_, step) => `${5 + step} ${10 + 3 * step}`)),
  );
  const sand = fishing.map(({ prizes }) => prizes[0].count);
  expect(new Set(sand)).toEqual(new Set([4, 5, 6, 7, 8]));
});

test("a short list repeats yesterday before it deals a task that debt makes hopeless", () => {
  const recent = [{ type: "break", target: "minecraft:sand" }];
  const debtOn = ({ target }) => ({ "minecraft:dirt": 65, "minecraft:stone": 64 })[target] ?? 0;
  const dealt = (count) =>
    targetsOf(draw(rulesOf(only("break", ["stone", "sand", "dirt"], count)), { recent, debtOn }));
  expect([0, 1, 2, 4].map(dealt)).toEqual([
    [],
    ["stone"],
    ["sand", "stone"],
    ["dirt", "sand", "stone"],
  ]);
});

test("a harvest that only a plugin can see is dealt only while one reports", () => {
  const text = only("harvest", ["wheat", "honeycomb"], 4);
  expect(targetsOf(draw(rulesOf(text)))).toEqual(["wheat"]);
  expect(targetsOf(draw(rulesOf(text, ["quests"])))).toEqual(["honeycomb", "wheat"]);
});
