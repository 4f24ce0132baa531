import { expect, test } from "vitest";
import { setAt } from "@/lib/content/config/edit/places";
import { renameEntry } from "@/lib/content/config/edit/references";
import { catalogOf } from "@/test/configs";
import { portraitSubjects } from "./draw/sprite";
import { subjectOf } from "./draw-picture";
import { keepLooks } from "./keep-looks";
import { pictureOf } from "./pictures";

const files = {
  groups: "nature: {}\n",
  cards: "nature_pig: { group: nature }\nnature_cow: { group: nature, entity: minecraft:fox }\n",
};

const looksOf = (catalog) =>
  [...catalog.cards.keys()]
    .map((id) => pictureOf(catalog, `card:${id}`))
    .map((picture) => `${picture.theme} ${picture.vista} ${subjectOf(picture)}`);

test.each([
  ["groups", "nature", "farm", 2],
  ["groups", "nature", "animals", 1],
  ["cards", "nature_pig", "hog", 1],
  ["cards", "nature_pig", "pig", 0],
  ["cards", "nature_cow", "vixen", 0],
])("renaming %s %s to %s keeps the pictures, with %i keys", (kind, from, to, written) => {
  const changes = keepLooks(files, { kind, from, to }, [...portraitSubjects()]);
  const renamed = renameEntry(setAt(files, changes), { kind, from, to });
  expect(changes).toHaveLength(written);
  expect(looksOf(catalogOf(renamed))).toEqual(["meadow undefined pig", "meadow sunset fox"]);
});
