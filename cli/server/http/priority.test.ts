import { expect, test } from "vitest";
import { priorityOf } from "./priority";

test.each([
  ["/api/v1/deliveries/claims", "light"],
  ["/api/v1/goods/deliveries", "light"],
  ["/api/v1/skyblock/state", "light"],
  ["/api/v1/skyblock/scans", "urgent"],
  ["/skyblock/pictures/[file]", "light"],
])("%s is %s, so that no long poll holds pages up", (pattern, priority) => {
  expect(priorityOf({ method: "POST" }, { pattern, isHandler: true })).toBe(priority);
});
