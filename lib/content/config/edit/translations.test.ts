import { describe, expect, test } from "vitest";
import { catalogOf } from "@/test/configs";
import { cleanDraft, rebaseDraft, restoreDraft, storeDraft } from "../draft";
import { duplicateEntry, removeEntries } from "./edit-entries";
import { moveMilestone } from "./move-milestone";
import { setAt } from "./places";
import { renameEntry } from "./references";
import {
  copyTranslations,
  pruneTranslations,
  removeTranslation,
  removeTranslations,
  setSection,
  translationOf,
} from "./translations";

const PLAIN = {
  config: "milestones:\n  25:\n    message: Bravo\n",
  groups: "farm:\n  name: Ferme\n",
  cards: "pig:\n  group: farm\n\ncow:\n  group: farm\n\nhen:\n  group: farm\n",
};
const BLOCKS = `# Ours
EN:
  config:
    milestones:
      25:
        message: Well done
  cards:
    pig:
      name: Pig # Oink

    cow:
      name: Cow
`;
const FILES = { ...PLAIN, translations: BLOCKS };
const nameOf = (id) => translationOf(["cards", id, "name"], "EN");
const namesIn = (files) =>
  Object.fromEntries(
    Object.entries(catalogOf(files).translations.EN?.cards ?? {}).map(([id, { name }]) => [
      id,
      name,
    ]),
  );
const rename = (from, to) => ({ kind: "cards", from, to });
const remove = (files, id) =>
  removeTranslations(removeEntries(files, "cards", [id]), "cards", [id]);

describe.each([
  ["blocks", BLOCKS],
  ["Windows line ends and a small language", BLOCKS.replace("EN", "en").replaceAll("\n", "\r\n")],
  ["braces", "en: { cards: { pig: { name: Pig }, cow: { name: Cow } } }\n"],
  ["dotted keys", "EN.cards.pig.name: Pig\nEN.cards.cow.name: Cow\n"],
])("written with %s", (_, translations) => {
  const files = { ...PLAIN, translations };

  test("a translation is changed, added and removed", () => {
    const edited = setAt(files, [
      [nameOf("pig"), "Hog"],
      [nameOf("hen"), "Hen"],
    ]);
    expect(namesIn(edited)).toEqual({ pig: "Hog", cow: "Cow", hen: "Hen" });
    expect(namesIn(removeTranslation(edited, nameOf("cow")))).toEqual({ pig: "Hog", hen: "Hen" });
  });

  test("it follows a rename, a copy and a deletion", () => {
    expect(namesIn(renameEntry(files, rename("pig", "hog")))).toEqual({ hog: "Pig", cow: "Cow" });
    const copied = copyTranslations(
      duplicateEntry(files, "cards", "pig", "sow"),
      "cards",
      "pig",
      "sow",
    );
    expect(namesIn(copied)).toEqual({ pig: "Pig", sow: "Pig", cow: "Cow" });
    expect(namesIn(remove(files, "pig"))).toEqual({ cow: "Cow" });
    const emptied = remove(remove(files, "pig"), "cow");
    expect(namesIn(setAt(emptied, [[nameOf("hen"), "Hen"]]))).toEqual({ hen: "Hen" });
  });
});

test("an edit keeps the rest of the text", () => {
  expect(setAt(FILES, [[nameOf("pig"), "Hog"]]).translations).toBe(BLOCKS.replace("Pig", "Hog"));
  expect(renameEntry(FILES, rename("pig", "hog")).translations).toBe(BLOCKS.replace("pig", "hog"));
});

test("a config with no translations gets no file, and a translation that is undone leaves nothing", () => {
  const edited = [
    renameEntry(PLAIN, rename("pig", "hog")),
    remove(PLAIN, "pig"),
    moveMilestone(PLAIN, ["config", "milestones"], "25", "30"),
  ];
  for (const files of edited) expect(files).not.toHaveProperty("translations");
  const translated = setAt(PLAIN, [[nameOf("pig"), "Pig"]]);
  expect(namesIn(translated)).toEqual({ pig: "Pig" });
  expect(removeTranslation(translated, nameOf("pig")).translations).toBe("");
});

test("a renamed entry does not inherit what a deleted one left under its new id", () => {
  const files = removeEntries(FILES, "cards", ["cow"]);
  expect(namesIn(renameEntry(files, rename("hen", "cow")))).toEqual({ pig: "Pig" });
});

test("a milestone takes its translation along, to another percentage or out of the config", () => {
  const place = ["config", "milestones"];
  expect(moveMilestone(FILES, place, "25", "30").translations).toBe(BLOCKS.replace("25", "30"));
  const pruned = pruneTranslations(setAt(FILES, [[place, {}]]), place);
  expect(catalogOf(pruned).translations.EN).not.toHaveProperty("config");
  expect(namesIn(pruned)).toEqual({ pig: "Pig", cow: "Cow" });
});

describe("two admins", () => {
  const live = { version: 1, files: FILES };
  const translating = (id) => ({ files: setAt(FILES, [[nameOf(id), "New"]]), renames: [] });
  const renaming = (id) => ({
    files: renameEntry(FILES, rename(id, "x")),
    renames: [rename(id, "x")],
  });
  const deleting = (id) => ({ files: remove(FILES, id), renames: [] });

  test.each([
    [
      "changes a translation while the other renames its card",
      translating("pig"),
      renaming("pig"),
      { x: "New", cow: "Cow" },
    ],
    [
      "translates a card that the other renames",
      translating("hen"),
      renaming("hen"),
      { pig: "Pig", cow: "Cow", x: "New" },
    ],
    [
      "translates a card that the other deletes",
      translating("hen"),
      deleting("hen"),
      { pig: "Pig", cow: "Cow" },
    ],
    [
      "translates a card while the other translates another",
      translating("hen"),
      translating("pig"),
      { pig: "New", cow: "Cow", hen: "New" },
    ],
  ])("one %s", (_, one, other, names) => {
    for (const [mine, theirs] of [
      [one, other],
      [other, one],
    ]) {
      const stored = restoreDraft(storeDraft({ ...cleanDraft(live), ...mine }), live);
      const { draft, conflicts } = rebaseDraft(stored, { version: 2, ...theirs });
      expect(conflicts).toEqual([]);
      expect(namesIn(draft.files)).toEqual(names);
    }
  });
});

test("a collection's own milestones start with the translations of those that they copy", () => {
  const place = ["groups", "farm", "milestones"];
  const set = (files, value) => setSection(files, place, [place, value]);
  const milestonesIn = (files) => catalogOf(files).translations.EN.groups?.farm.milestones;
  const milestones = { 25: { message: "Bravo" } };

  const own = set(FILES, milestones);
  expect(milestonesIn(own)).toEqual({ 25: { message: ["Well done"] } });
  const reworded = setAt(own, [[translationOf([...place, 25, "message"], "EN"), "Moo"]]);
  expect(milestonesIn(set(reworded, { ...milestones, 50: {} }))).toEqual({
    25: { message: ["Moo"] },
  });
  expect(set(own, undefined)).toEqual(FILES);
  expect(set(PLAIN, milestones)).not.toHaveProperty("translations");
});
