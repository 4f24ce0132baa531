import { expect, test } from "vitest";
import { catalogOf } from "@/test/configs";
import { BEDROCK, farm } from "@/test/progression";
import { dealtObjectives } from "./objective-rules";
import { periodsAt } from "./periods";

const ids = (prefix, length) => Array.from({ length }, (_, i) => `${prefix}${i}`);
const POOL = [
  ...ids("day", 8).map((id) => [id, { type: "KILL" }]),
  ...ids("week", 6).map((id) => [id, { type: "KILL", period: "WEEKLY" }]),
];
const dealing = (counts, pool = POOL) =>
  catalogOf(farm({ objectives: { ...counts, objectives: Object.fromEntries(pool) } }));
const hand = (catalog, player = BEDROCK, day = 15) =>
  dealtObjectives(
    catalog,
    player,
    periodsAt(new Date(Date.UTC(2026, 6, day, 12)), "Europe/Paris"),
  ).map(({ id }) => id);

test.each([
  [{}, 3, 2],
  [{ daily_count: 1, weekly_count: 4 }, 1, 4],
  [{ daily_count: 0, weekly_count: 0 }, 8, 6],
  [{ daily_count: 50 }, 8, 2],
])("%j deals %i daily and %i weekly objectives", (counts, daily, weekly) => {
  const dealt = [...new Set(hand(dealing(counts)))].map((id) => id.slice(0, -1));
  expect(dealt).toEqual([...Array(daily).fill("day"), ...Array(weekly).fill("week")]);
});

test("every instance deals the same hand, whatever the order of the file", () => {
  expect(hand(dealing({}, POOL.toReversed()))).toEqual(hand(dealing({})));
});

test("hands differ between players, and daily ones alone change within a week", () => {
  const catalog = dealing({});
  const dealt = new Set(ids("player", 60).flatMap((player) => hand(catalog, player)));
  expect(dealt.size).toBe(POOL.length);

  const week = [13, 14, 15, 16, 17, 18, 19].map((day) => hand(catalog, BEDROCK, day));
  expect(new Set(week.map((one) => one.slice(0, 3).join())).size).toBeGreaterThan(4);
  expect(new Set(week.map((one) => one.slice(3).join())).size).toBe(1);
});

// Each clock change falls on a Sunday, whose end is also the week's.
test.each([
  ["Europe/Paris", "2026-03-29", "2026-03-28T23:00Z", 23, "2026-03-23"],
  ["Europe/Paris", "2026-10-25", "2026-10-24T22:00Z", 25, "2026-10-19"],
  ["America/Montreal", "2026-03-08", "2026-03-08T05:00Z", 23, "2026-03-02"],
  ["America/Montreal", "2026-11-01", "2026-11-01T04:00Z", 25, "2026-10-26"],
  ["America/St_Johns", "2026-03-08", "2026-03-08T03:30Z", 23, "2026-03-02"],
  ["America/St_Johns", "2026-11-01", "2026-11-01T02:30Z", 25, "2026-10-26"],
  ["America/St_Johns", "2027-01-03", "2027-01-03T03:30Z", 24, "2026-12-28"],
])("in %s, Sunday %s starts at %s and lasts %i hours", (zone, day, midnight, hours, monday) => {
  const start = Date.parse(midnight);
  const end = start + hours * 3_600_000;
  const at = (ms) => periodsAt(new Date(ms), zone);
  const endsAt = new Date(end);

  for (let ms = start; ms < end; ms += 1_800_000) {
    expect(at(ms)).toEqual({ DAILY: { start: day, endsAt }, WEEKLY: { start: monday, endsAt } });
  }
  expect(at(end - 1)).toEqual(at(start));
  expect(at(start - 1).DAILY.endsAt).toEqual(new Date(start));
  expect(at(start - 1).WEEKLY).toEqual(at(start).WEEKLY);
  expect(at(end).DAILY.start > day).toBe(true);
  expect(at(end).WEEKLY.start).toBe(at(end).DAILY.start);
});
