import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "@/lib/platform/base/time";
import { thinByAge } from "./thinning";

const START_MS = Date.parse("2026-01-01T03:00:00Z");

test.each([1, 6, 24])(
  "a year of backups every %i hours keeps ten at most, over two weeks",
  (hours) => {
    let shelf = [];
    for (let nowMs = START_MS; nowMs < START_MS + 365 * DAY_MS; nowMs += hours * HOUR_MS) {
      shelf = thinByAge([{ at: new Date(nowMs) }, ...shelf]);
      if (nowMs < START_MS + 21 * DAY_MS) continue;
      const ages = shelf.map(({ at }) => (nowMs - at) / HOUR_MS);
      expect(ages.length).toBeLessThanOrEqual(10);
      expect(ages.slice(0, 4)).toEqual([0, hours, 2 * hours, 3 * hours]);
      expect(ages.some((age) => age >= 48 && age <= 72)).toBe(true);
      expect(ages.at(-1)).toBeGreaterThanOrEqual(14 * 24);
    }
  },
);

test("the first backup after a long stop leaves the old ones", () => {
  const old = [9, 8, 1].map((day) => ({ at: new Date(START_MS + day * DAY_MS) }));
  const shelf = [{ at: new Date(START_MS + 300 * DAY_MS) }, ...old];
  expect(thinByAge(shelf)).toEqual(shelf);
});
