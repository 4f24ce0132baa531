import { expect, test } from "vitest";
import { problemsWith } from "@/test/configs";

const problemsOf = (zone) => problemsWith({ config: `timezone: "${zone}"\n` });

test.each([
  ["NST", "error", "America/St_Johns"],
  ["AET", "error", "Australia/Sydney"],
  ["cet", "error", "Europe/Paris"],
  ["PDT", "error", "America/Los_Angeles"],
  ["+09:00", "error", "Asia/"],
  ["UTC-10", "error", "(America|Pacific)/"],
  ["Tokyo", "error", "Asia/Tokyo"],
  ["America/New York", "error", "America/New_York"],
  ["Europe/Bruxelles", "error", "Europe/Brussels"],
  ["US/Pacific-New", "error", "America/Los_Angeles"],
  ["US/Eastern", "warning", "America/New_York"],
  ["Japan", "warning", "Asia/Tokyo"],
])("%s gets an %s that suggests %s", (zone, severity, region) => {
  expect(problemsOf(zone)).toMatchObject([{ severity, message: expect.stringMatching(region) }]);
});

test.each(["UTC", "europe/paris", "Asia/Kolkata", "Europe/Kyiv", "America/Argentina/Salta"])(
  "%s is accepted",
  (zone) => expect(problemsOf(zone)).toEqual([]),
);
