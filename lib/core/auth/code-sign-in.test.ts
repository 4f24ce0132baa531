import { isNotNull } from "drizzle-orm";
import { afterEach, describe, expect, test, vi } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import { addMember, tokenOf } from "@/test/accounts";
import { onTwoInstances, outcomes } from "@/test/outcomes";
import { rememberHashes } from "@/test/remember-hashes";
import { createWorld, describeOnPostgres, ENGINES, refusal } from "@/test/world";
import { attachWithCode, signInWithCode } from "./code-sign-in";
import { createLoginLink, peekLoginLink, signInWithLink } from "./login-links";
import { findViewer, signOutEverywhere } from "./sessions";
import * as shortCodes from "./short-codes";
import { loginLinks, sessions } from "./tables";

rememberHashes();

const HOME = "203.0.113.7";
/** No real code has a 0. */
const WRONG = "0000-0000";
const wrong = refusal("wrong_code");

async function setUp(options) {
  const world = await createWorld(options);
  const uuid = await world.join("Alice");
  const ask = (player = uuid) => createLoginLink(world, world.server, player);
  const type = (code, address = HOME) => signInWithCode(world, { code, address });
  const guess = (count, addressOf = () => HOME) =>
    outcomes(Array.from({ length: count }, (_, i) => type(WRONG, addressOf(i))));
  return { world, uuid, ask, type, guess };
}

/** For the tests that make hundreds of guesses. Returns the spy, which sees every code looked up. */
const hashQuickly = () =>
  vi.spyOn(shortCodes, "hashCode").mockImplementation(async (_, code) => sha256(code));
afterEach(() => vi.restoreAllMocks());

describe.each(ENGINES)("on %s", (engine) => {
  test("a code and its link are one credential", async () => {
    const { world, uuid, ask, type } = await setUp({ engine });
    const [typed, clicked] = [await ask(), await ask()];
    expect(typed.code).toMatch(/^\w{4}-\w{4}$/);
    expect(typed.codeUrl).toBe("https://cards.example.org/code");

    const session = await type(` ${typed.code.toLowerCase().replace("-", " ")} `);
    expect(await findViewer(world, session)).toMatchObject({ player: { uuid }, account: null });
    await expect(type(typed.code)).rejects.toEqual(wrong);
    expect(await peekLoginLink(world, tokenOf(typed.url))).toBeNull();

    await signInWithLink(world, tokenOf(clicked.url));
    await expect(type(clicked.code)).rejects.toEqual(wrong);
  });

  test("ten wrong codes stop an address for ten minutes, even with the right code", async () => {
    const { world, ask, type, guess } = await setUp({ engine });
    expect(await guess(12)).toEqual({ wrong_code: 10, rate_limited: 2 });
    world.advance(9 * MINUTE_MS);
    const [here, next] = [await ask(), await ask()];
    await expect(type(here.code)).rejects.toEqual(refusal("rate_limited"));
    await type(next.code, "203.0.113.8");
    world.advance(MINUTE_MS);
    expect(await findViewer(world, await type(here.code))).not.toBeNull();
  });
});

test("a code lasts as long as its link", async () => {
  const { world, ask, type } = await setUp();
  const [early, late] = [await ask(), await ask()];
  world.advance(10 * MINUTE_MS - 1);
  await type(early.code);
  world.advance(1);
  await expect(type(late.code)).rejects.toEqual(wrong);
});

test("the database holds neither the code nor a fast hash of it", async () => {
  const { world, ask } = await setUp();
  const { code } = await ask();
  const forms = [code, code.replace("-", "")].flatMap((form) => [form, sha256(form)]);
  const stored = JSON.stringify(await world.db.select().from(loginLinks));
  expect(forms.filter((form) => stored.includes(form))).toEqual([]);
});

test("only a player's three newest codes work, and the older links still do", async () => {
  const { world, ask, type } = await setUp();
  const bob = await ask(await world.join("Bob"));
  const links = [];
  for (let count = 0; count < 4; count++) {
    world.advance(1000);
    links.push(await ask());
  }
  const [oldest, ...newest] = links;
  await expect(type(oldest.code)).rejects.toEqual(wrong);
  expect(await peekLoginLink(world, tokenOf(oldest.url))).not.toBeNull();
  expect(await outcomes([bob, ...newest].map(({ code }) => type(code)))).toEqual({ ok: 4 });
});

test("an offline-mode player gets a code only once the admin allows it", async () => {
  const { world, ask, type } = await setUp();
  const steve = await world.join("Steve", {}, "5627dd98-e6be-3c21-b8a8-e92344183641");
  await expect(ask(steve)).rejects.toEqual(refusal("offline_login_disabled"));
  expect(await createLoginLink(world, OPERATOR, steve)).not.toHaveProperty("code");
  expect(await world.db.$count(loginLinks, isNotNull(loginLinks.codeHash))).toBe(0);
  await world.publish({}, "web: { offline_login: true }");
  expect((await findViewer(world, await type((await ask(steve)).code))).player.name).toBe("Steve");
});

test("signing out everywhere voids the unused codes", async () => {
  const { world, ask, type } = await setUp();
  const [used, unused] = [await ask(), await ask()];
  await signOutEverywhere(world, await findViewer(world, await type(used.code)));
  await expect(type(unused.code)).rejects.toEqual(wrong);
});

test("a code attaches a character, and never signs in to its staff account", async () => {
  const { world, uuid, ask, type } = await setUp();
  const [ada, sam] = [
    await addMember(world, "Ada", "admin"),
    await addMember(world, "Sam", "staff"),
  ];
  const attach = (account, code) => attachWithCode(world, account, { code, address: HOME });
  const [first, second] = [await ask(), await ask()];

  await attach(ada, first.code);
  expect(await findViewer(world, ada.session)).toMatchObject({ player: { uuid } });
  await expect(type(first.code)).rejects.toEqual(wrong);
  await expect(attach(sam, second.code)).rejects.toEqual(refusal("character_taken"));
  expect(await findViewer(world, await type(second.code))).toMatchObject({ account: null });

  const guesses = Array.from({ length: 10 }, () => attach(sam, WRONG));
  expect(await outcomes(guesses)).toEqual({ wrong_code: 9, rate_limited: 1 });
});

test("a right code or a slip in the length neither uses an allowance nor restores it", async () => {
  const { ask, type, guess } = await setUp();
  await guess(9);
  await expect(type("K7QM")).rejects.toEqual(refusal("malformed_code"));
  await type((await ask()).code);
  await type((await ask()).code);
  expect(await guess(2)).toEqual({ wrong_code: 1, rate_limited: 1 });
});

test.each([
  ["one address", () => HOME, 10],
  ["one IPv4 network", (i) => `203.0.113.${i % 256}`, 30],
  ["one IPv6 network", (i) => `2001:db8:7:${i.toString(16)}::/64`, 30],
])("a stranger with %s cannot lock the others out", async (_, addressOf, allowed) => {
  hashQuickly();
  const { ask, type, guess } = await setUp();
  expect(await guess(510, addressOf)).toEqual({ wrong_code: allowed, rate_limited: 510 - allowed });
  expect(await outcomes([type((await ask()).code, "198.51.100.1")])).toEqual({ ok: 1 });
});

test("500 wrong codes from many networks pause every code, and no link", async () => {
  hashQuickly();
  const { world, ask, type, guess } = await setUp();
  const counts = await guess(505, (i) => `2001:db8:${i.toString(16)}:0::/64`);
  expect(counts).toEqual({ wrong_code: 500, codes_paused: 5 });
  world.advance(MINUTE_MS);
  const [typed, clicked] = [await ask(), await ask()];
  await expect(type(typed.code)).rejects.toEqual(refusal("codes_paused"));
  await signInWithLink(world, tokenOf(clicked.url));
  world.advance(9 * MINUTE_MS);
  expect(await findViewer(world, await type(typed.code))).not.toBeNull();
});

describeOnPostgres("races on two instances", () => {
  test("of 40 parallel guesses, only ten are looked at", async () => {
    const { world } = await setUp();
    const hashed = hashQuickly();
    const attempt = { code: WRONG, address: HOME };
    const counts = await onTwoInstances(world, 40, (site) => signInWithCode(site, attempt));
    expect(counts).toEqual({ wrong_code: 10, rate_limited: 30 });
    expect(hashed).toHaveBeenCalledTimes(10);
  });

  test("a code and its link, used ten times at once, give one session", async () => {
    const { world, ask } = await setUp();
    const { code, url } = await ask();
    const counts = await onTwoInstances(world, 10, (site, i) =>
      i < 5 ? signInWithCode(site, { code, address: HOME }) : signInWithLink(site, tokenOf(url)),
    );
    expect(counts.ok).toBe(1);
    expect(await world.db.$count(sessions)).toBe(1);
  });

  test("links made at once leave three codes", async () => {
    const { world, uuid } = await setUp();
    await onTwoInstances(world, 12, (site) => createLoginLink(site, world.server, uuid));
    expect(await world.db.$count(loginLinks, isNotNull(loginLinks.codeHash))).toBe(3);
  });
});
