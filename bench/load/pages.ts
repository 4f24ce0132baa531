import assert from "node:assert/strict";
import { avatarAddress } from "@/lib/core/art/addresses";
import type { Server } from "../serve";
import type { Visitor } from "../world/cast";
import { FULL_COLLECTION } from "../world/config";
import { person } from "../world/people";
import { pageCall } from "./client";
import type { Workload } from "./drive";
import { cycleThrough, type Stage } from "./stage";

function countIn(page: Buffer, text: string): number {
  let count = 0;
  for (let at = page.indexOf(text); at >= 0; at = page.indexOf(text, at + 1)) count++;
  return count;
}

/**
 * A request for a page. The answer must be complete, show a signed-in visitor, and contain each key
 * of `markers` at least the given number of times.
 */
function visit(path: string, cookie: string, markers: Record<string, number>) {
  const expected = Object.entries({ 'href="/account"': 1, "</html>": 1, ...markers });
  function check(page: Buffer) {
    for (const [marker, least] of expected) {
      const found = countIn(page, marker);
      if (found < least) assert.fail(`${path} has ${marker} ${found} times, not ${least}.`);
    }
  }
  return { ...pageCall(path, cookie), check };
}

function visits(stage: Stage, next: (visitor: Visitor) => ReturnType<Workload["next"]>): Workload {
  const nextVisitor = cycleThrough(stage.visitors);
  return { server: stage, extraWarmUps: 3, next: () => next(nextVisitor()) };
}

export const emptyPage = (server: Server, { adminCookie }: Stage): Workload => ({
  server,
  extraWarmUps: 8,
  startsCold: true,
  next: () => ({
    ...pageCall("/", adminCookie),
    check: (page) => assert.ok(page.includes("<p>empty</p>")),
  }),
});

export const binderPath = (name: string) => `/players/${name}/binder/${FULL_COLLECTION}`;

export const binderPage = (stage: Stage) =>
  visits(stage, ({ name, cookie }) =>
    visit(`${binderPath(name)}?layout=grid`, cookie, { 'class="pocket': 45 }),
  );

export function marketPage(stage: Stage): Workload {
  const filters = ["?sort=cheapest", `?collection=${FULL_COLLECTION}`, "?rarity=EPIC&sort=dearest"];
  const nextQuery = cycleThrough(["", "", "", "", ...filters]);
  return visits(stage, ({ cookie }) =>
    visit(`/market${nextQuery()}`, cookie, { 'href="/market/items/': 24 }),
  );
}

export function leaderboardPage(stage: Stage): Workload {
  const deep = `?page=${stage.size.players / 250}`;
  const nextQuery = cycleThrough([
    "",
    "",
    "",
    "?board=packs",
    "?board=legendaries",
    "?board=holos",
    deep,
  ]);
  return visits(stage, ({ cookie }) =>
    visit(`/leaderboards${nextQuery()}`, cookie, { 'href="/players/': 50 }),
  );
}

export function staffLog(stage: Stage): Workload {
  const nextView = cycleThrough<(name: string) => [query: string, rows: number]>([
    () => ["", 50],
    () => ["?kind=trade", 50],
    () => ["?item=card:nature_cow", 50],
    (name) => [`?player=${name}&kind=all`, 2],
    (name) => [`?player=${name}`, 0],
    () => [`?until=${new Date(Date.now() - 45 * 86_400_000).toISOString().slice(0, 10)}`, 50],
    () => ["?kind=all", 50],
  ]);
  return visits(stage, ({ name }) => {
    const [query, rows] = nextView()(name);
    return visit(`/staff/trades${query}`, stage.adminCookie, { "<time": rows });
  });
}

/**
 * Alternates two kinds of search. A whole name must find its player, and two letters must fill a
 * page of results at either world size.
 */
export function playerSearch(stage: Stage): Workload {
  const nextIsWhole = cycleThrough([true, false, false]);
  return visits(stage, ({ name, cookie }) =>
    nextIsWhole()
      ? visit(`/players?q=${name}`, cookie, { [`href="/players/${name}"`]: 1 })
      : visit(`/players?q=${name.slice(0, 2)}`, cookie, { 'href="/players/': 48 }),
  );
}

/**
 * Requests every player's avatar, as a browser does after loading a leaderboard. The site draws
 * each avatar, then caches it.
 */
export function avatars(stage: Stage): Workload {
  let number = 0;
  return visits(stage, ({ cookie }) => ({
    ...pageCall(avatarAddress(person(number++ % stage.size.players).uuid), cookie),
    check: (picture) => assert.equal(picture.toString("latin1", 1, 4), "PNG"),
  }));
}
