import { expect, test } from "vitest";
import { routeFinder } from "./route-patterns";

const routeOf = routeFinder([
  "/page",
  "/(game)/login/[token]/page",
  "/api/[...unknown]/route",
  "/api/v1/players/[uuid]/route",
  "/versions/[version]/review/route",
  "/versions/live/page",
]);

test.each([
  ["/?q=a/b", "/", false],
  ["/login/abc?x", "/login/[token]", false],
  ["/api/v1/players/1/", "/api/v1/players/[uuid]", true],
  ["/api/v1/players/1/more", "/api/[...unknown]", true],
  ["/versions/live", "/versions/live", false],
  ["/versions/live/review", "/versions/[version]/review", true],
  ["/_next/static/chunks/a.js", "/_next/[...file]", true],
  ["/robots.txt", "/robots.txt", true],
  ["/icons/192.png?v=2", "/icons/192.png", true],
  ["/icons/nothing.png", "unmatched", false],
  ["/login/abc/def", "unmatched", false],
  ["/__proto__", "unmatched", false],
])("%s is %s", (url, pattern, isHandler) => {
  expect(routeOf(url)).toEqual({ pattern, isHandler });
});
