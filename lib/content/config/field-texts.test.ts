import { expect, test } from "vitest";
import { GAME_FILES } from "@/lib/content/catalog/finding";
import { fields } from "@/lib/platform/i18n/messages/en/editor.json";
import { editableKeys, memberShapeOf, shapeOfFile } from "./field-shapes";
import { fieldTextKey } from "./field-texts";

function* pathsIn(shape, names) {
  const member = memberShapeOf(shape) ?? shape.items;
  if (member) yield* pathsIn(member, names);
  for (const key of editableKeys(shape)) {
    const isRoot = names.length === 1 && key === names[0] && memberShapeOf(shape.properties[key]);
    if (!isRoot) yield [...names, key];
    yield* pathsIn(shape.properties[key], isRoot ? names : [...names, key]);
  }
}

const paths = GAME_FILES.flatMap((file) => [...pathsIn(shapeOfFile(file), [file])]);
const keyOf = (path) => fieldTextKey(path, (key) => key in fields);

test("every key that a form shows has a label", () => {
  expect(paths.length).toBeGreaterThan(150);
  expect(paths.filter((path) => !keyOf(path))).toEqual([]);
});

test("every label is some key's", () => {
  const used = new Set(paths.map(keyOf));
  expect(Object.keys(fields).filter((key) => !used.has(key))).toEqual([]);
});
