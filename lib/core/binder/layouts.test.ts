import { expect, test } from "vitest";
import { indexOfKey } from "./layouts";

test("a number that two cards share opens the hidden one", () => {
  const pockets = [{ id: "pig", number: 12 }, { number: 12 }, { id: "cow", number: 13 }];
  const keys = ["pig", "no.12", "no.13", "fox", undefined];
  expect(keys.map((key) => indexOfKey(pockets, key))).toEqual([0, 1, 2, -1, -1]);
});
