import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { catalogOf, SMALL_TEXTS } from "@/test/configs";
import { commentsIn } from "./comments";
import { addEntry, duplicateEntry, removeEntries, swapEntries } from "./edit-entries";
import { entriesOf } from "./entry-list";
import { readAt, setAt } from "./places";
import { renameEntry } from "./references";

const SHIPPED = Object.fromEntries(
  ["config", "groups", "cards", "boosters", "objectives", "translations"].map((name) => [
    name,
    readFileSync(`config/${name}.yml`, "utf8"),
  ]),
);

const SPACED =
  "# File\n\ncards:\n  # Farm\n\n  a:\n    name: A # why\n\n  # About b\n  b:\n    name: B\n\n  c:\n    name: C\n";

test.each([
  [
    "adds after an entry",
    (files) => addEntry(files, "cards", "no", { name: "N" }, "b"),
    ["    name: B\n", '    name: B\n\n  "no":\n    name: "N"\n'],
  ],
  [
    "duplicates",
    (files) => duplicateEntry(files, "cards", "a", "d"),
    ["# why\n", "# why\n\n  d:\n    name: A # why\n"],
  ],
  [
    "swaps, with comments",
    (files) => swapEntries(files, "cards", "c", "b"),
    [
      "# About b\n  b:\n    name: B\n\n  c:\n    name: C",
      "c:\n    name: C\n\n  # About b\n  b:\n    name: B",
    ],
  ],
  [
    "removes the last",
    (files) => removeEntries(files, "cards", ["c"]),
    ["\n  c:\n    name: C\n", ""],
  ],
  [
    "removes, keeping comments",
    (files) => removeEntries(files, "cards", ["a"]),
    ["a:\n    name: A # why", "# why"],
  ],
])("%s and nothing else", (_, edit, [before, after]) => {
  expect(edit({ cards: SPACED }).cards).toBe(SPACED.replace(before, after));
});

test("a value is found and set under the spelling that the file uses", () => {
  const files = {
    cards: "pig: { collection: farm }\n",
    config: "rarities:\n  rare: { chance: 5 }\n",
  };
  const [group, chance] = [
    ["cards", "pig", "group"],
    ["config", "rarities", "RARE", "chance"],
  ];
  expect([readAt(files, group), readAt(files, chance)]).toEqual(["farm", 5]);
  expect(
    setAt(files, [
      [group, "zoo"],
      [chance, 6],
    ]),
  ).toEqual({
    cards: "pig: { collection: zoo }\n",
    config: "rarities:\n  rare: { chance: 6 }\n",
  });
});

test("a broken entry leaves the others readable", () => {
  const list = entriesOf({ cards: "a:\n  name: 'L'End'\nb:\n  name: B\n" }, "cards");
  expect(list.ids.map((id) => list.read(id))).toEqual([undefined, { name: "B" }]);
});

test("the counts of objectives.yml are not objectives", () => {
  const files = addEntry({ objectives: "daily_count: 2\n" }, "objectives", "hunt", {
    type: "KILL",
  });
  const edited = setAt(files, [[["objectives", "weekly_count"], 1]]);
  expect(entriesOf(edited, "objectives").ids).toEqual(["hunt"]);
  expect(catalogOf({ ...SMALL_TEXTS, ...edited }).objectiveCounts).toEqual({
    daily_count: 2,
    weekly_count: 1,
  });
});

describe("an entry that others inherit from", () => {
  const files = { cards: "a: &base\n  number: 1\nb:\n  <<: *base\n" };

  test("cannot be moved below them", () => {
    expect(() => swapEntries(files, "cards", "a", "b")).toThrow("alias");
  });

  test("has a copy that they do not follow", () => {
    const copied = setAt(duplicateEntry(files, "cards", "a", "c"), [[["cards", "c", "number"], 2]]);
    expect(cardsIn(copied.cards)).toEqual([
      ["a", { number: 1 }],
      ["c", { number: 2 }],
      ["b", { number: 1 }],
    ]);
  });
});

describe("a rename", () => {
  test.each([
    ["groups", "monstres", /(group|collection): monstres|monstres_pack|^ +monstres:/m],
    ["groups", "nether", /(group|collection): nether|\[nether|^ {2}nether:/m],
    ["cards", "nature_bat", /nature_bat/],
    ["boosters", "booster_5", /booster_5/],
    ["titles", "maitre", /^ +maitre:/m],
    ["objectives", "open_air", /open_air/],
  ])("of %s %s leaves no reference to the old id, and can be undone", (kind, from, reference) => {
    expect(Object.values(SHIPPED).join("")).toMatch(reference);
    const renamed = renameEntry(SHIPPED, { kind, from, to: "other" });
    expect(Object.values(renamed).join("")).not.toMatch(reference);
    expect(catalogOf(renamed).cards.size).toBe(catalogOf(SHIPPED).cards.size);
    expect(renameEntry(renamed, { kind, from: "other", to: from })).toEqual(SHIPPED);
  });

  test("leaves alone a longer id and another plugin's command", () => {
    const commands = [
      "/TCG givecard %player% pig 1 holo",
      "tcg givecard %player% piglin",
      "give %player% pig",
    ];
    const files = {
      cards: "pig: {}\n",
      groups: JSON.stringify({ farm: { completion: { commands } } }),
    };
    const { groups } = renameEntry(files, { kind: "cards", from: "pig", to: "hog" });
    expect(parse(groups).farm.completion.commands).toEqual(
      commands.with(0, "/TCG givecard %player% hog 1 holo"),
    );
  });
});

const LAYOUTS = [
  SPACED,
  SPACED.replaceAll("\n", "\r\n"),
  "a:\n    name: 'A'\n    description:\n    - x # one\n# two\n'b': { name: B }\nc:\n    name: |-\n        C\n        # text\n    number: 3",
  "---\ncards: # root\n  a:\n    name: A\n    description: [\n      x, # one\n      z ]\n  b:\n    name: B\n# end\n",
  '{"cards": {"a": {"name": "A"}, "b": {"name": "B"}}}',
  "base: &base\n  rarity: RARE\ncards:\n  a:\n    <<: *base # one\n  b:\n    <<: *base\n    name: B\n",
  "# Nothing yet\n",
  "%YAML 1.1\n---\na:\n  name: A\nb:\n  name: B\n...\n",
];

const step = fc.record({
  does: fc.constantFrom("add", "duplicate", "swap", "remove", "rename", "set", "set"),
  picks: fc.tuple(fc.nat(), fc.nat()),
  key: fc.constantFrom("name", "description", "number"),
  value: fc.oneof(
    fc.string(),
    fc.integer(),
    fc.array(fc.string(), { maxLength: 2 }),
    fc.constant(undefined),
  ),
});

/** Applies one step to the files and to their model, which is a list of [id, data] pairs. */
function play([files, model], { does, picks, key, value }, stepNumber) {
  const fresh = `new${stepNumber}`;
  const [index, other] = picks.map((pick) => pick % model.length);
  const [id, data] = model[index] ?? [];
  if (does === "add" || !id)
    return [
      addEntry(files, "cards", fresh, { number: stepNumber }, id),
      model.toSpliced(id ? index + 1 : 0, 0, [fresh, { number: stepNumber }]),
    ];
  if (does === "duplicate")
    return [
      duplicateEntry(files, "cards", id, fresh),
      model.toSpliced(index + 1, 0, [fresh, data]),
    ];
  if (does === "remove") return [removeEntries(files, "cards", [id]), model.toSpliced(index, 1)];
  if (does === "rename")
    return [
      renameEntry(files, { kind: "cards", from: id, to: fresh }),
      model.with(index, [fresh, data]),
    ];
  if (does === "set")
    return [
      setAt(files, [[["cards", id, key], value]]),
      model.with(index, [id, { ...data, [key]: value }]),
    ];
  if (index === other) return [files, model];
  return [
    swapEntries(files, "cards", id, model[other][0]),
    model.with(index, model[other]).with(other, model[index]),
  ];
}

function cardsIn(text) {
  const data = parse(text, { version: "1.1" }) ?? {};
  return Object.entries("cards" in data ? (data.cards ?? {}) : data);
}

test("any series of edits reads back as meant, in any layout, and loses no comment", () => {
  fc.assert(
    fc.property(fc.constantFrom(...LAYOUTS), fc.array(step, { maxLength: 6 }), (cards, steps) => {
      const [files, model] = steps.reduce(play, [{ cards }, cardsIn(cards)]);

      expect(cardsIn(files.cards)).toEqual(model);
      const list = entriesOf(files, "cards");
      expect(list.ids.map((id) => [id, list.read(id)])).toEqual(model);
      expect(commentsIn(files.cards)).toEqual(expect.arrayContaining(commentsIn(cards)));
      if (cards.includes("\r")) expect(files.cards).not.toMatch(/(?<!\r)\n/);
    }),
    { numRuns: 600, seed: 1 },
  );
});
