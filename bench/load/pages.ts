import assert from "node:assert/strict";
import { PERIODS } from "@/lib/admin/dashboard/days";
import { avatarAddress } from "@/lib/core/art/addresses";
import type { Server } from "../serve";
import type { Visitor } from "../world/cast";
import { FULL_COLLECTION } from "../world/config";
import { person } from "../world/people";
import { pageCall } from "./client";
import { dealsOn } from "./deals";
import type { Workload } from "./drive";
import { cycleThrough, type Stage } from "./stage";

function countIn(page: Buffer, text: string): number {
  let count = 0;
  for (let at = page.indexOf(text); at >= 0; at = page.indexOf(text, at + 1)) count++;
  return count;
}

/**
 * A request for a page. The answer must be complete, show whether someone is signed in, and contain
 * each key of `markers` at least the given number of times.
 */
function visit(path: string, cookie: string, markers: Record<string, number>) {
  const account = cookie ? 'href="/account"' : 'href="/login"';
  const expected = Object.entries({ [account]: 1, "</html>": 1, ...markers });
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

/** Gives the next address to ask for, and what its page must contain. */
type Tour = (stage: Stage) => (name: string) => [path: string, markers: Record<string, number>];

export const binder: Tour = () => (name) => [
  `${binderPath(name)}?layout=grid`,
  { 'class="pocket': 45 },
];

export const market: Tour = () => {
  const filters = ["?sort=cheapest", `?collection=${FULL_COLLECTION}`, "?rarity=EPIC&sort=dearest"];
  const nextQuery = cycleThrough(["", "", "", "", ...filters]);
  return () => [`/market${nextQuery()}`, { 'href="/market/items/': 24 }];
};

export const leaderboard: Tour = ({ size }) => {
  const boards = ["?board=packs", "?board=legendaries", "?board=holos"];
  const nextQuery = cycleThrough(["", "", "", ...boards, `?page=${size.players / 250}`]);
  return () => [`/leaderboards${nextQuery()}`, { 'href="/players/': 50 }];
};

/** Only a binder has a page for each player, which the cache needs to have seen once. */
const primesFor = (tour: Tour, { visitors }: Stage) => (tour === binder ? visitors.length : 0);

/** Visitors who are not signed in. They look at the binders of all 2,000 players in turn. */
export const forVisitors = (tour: Tour) => (stage: Stage) => {
  const next = tour(stage);
  const workload = visits(stage, ({ name }) => {
    const [path, markers] = next(name);
    return visit(path, "", markers);
  });
  return { ...workload, primes: primesFor(tour, stage) };
};

function signedIn(stage: Stage, next: ReturnType<Tour>): Workload {
  const workload = visits(stage, ({ name, uuid, cookie }) => {
    const [path, markers] = next(name);
    return visit(path, cookie, { ...markers, [uuid]: 1 });
  });
  return { ...workload, meanwhile: dealsOn(stage) };
}

/** The signed-in players in turn, while deals go on among them. */
export const forPlayers = (tour: Tour) => (stage: Stage) => ({
  ...signedIn(stage, tour(stage)),
  primes: primesFor(tour, stage),
});

/** The same, but no address is asked for twice, so that every page is rendered and then stored. */
export const missesOf = (tour: Tour) => (stage: Stage) => {
  const next = tour(stage);
  return signedIn(stage, (name) => {
    const [path, markers] = next(name);
    return [`${path}${path.includes("?") ? "&" : "?"}once=${crypto.randomUUID()}`, markers];
  });
};

/** The lightest page that is rendered for a player: the site's frame around a one-field form. */
export const framePage = (stage: Stage) =>
  visits(stage, ({ cookie }) => visit("/code", cookie, {}));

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

/** Each period in turn. The page must have its eight charts and its three rankings of ten. */
export function dashboard(stage: Stage): Workload {
  const nextPeriod = cycleThrough(PERIODS);
  const markers = { 'type="range"': 8, 'href="/staff/players/': 30 };
  return visits(stage, () => visit(`/admin?days=${nextPeriod()}`, stage.adminCookie, markers));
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
