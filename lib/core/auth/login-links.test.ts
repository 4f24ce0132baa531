import { describe, expect, test } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import { addMember, loginToken, PASSWORD, tokenOf } from "@/test/accounts";
import { onTwoInstances, outcomes } from "@/test/outcomes";
import { rememberHashes } from "@/test/remember-hashes";
import { createWorld, describeOnPostgres, ENGINES, refusal, SERVER_KEY } from "@/test/world";
import { DEMO_NAMES, signInToDemo } from "./demo-sign-in";
import { invite } from "./invitations";
import { attachCharacter, createLoginLink, peekLoginLink, signInWithLink } from "./login-links";
import { findServer, setServerKey } from "./server-keys";
import { endSession, findViewer, pruneExpiredTokens, signOutEverywhere } from "./sessions";
import * as tables from "./tables";

rememberHashes();

const expired = refusal("link_expired");
const signIn = async (world, player) => signInWithLink(world, await loginToken(world, player));

describe.each(ENGINES)("on %s", (engine) => {
  test("a link survives previews and signs in once", async () => {
    const world = await createWorld({ engine });
    const uuid = await world.join("Alice");
    const { url } = await createLoginLink(world, world.server, uuid);
    const token = tokenOf(url);

    expect(url).toMatch(/^https:\/\/cards\.example\.org\/login\/[\w-]{43}$/);
    expect(await peekLoginLink(world, token)).toMatchObject({ name: "Alice" });
    const session = await signInWithLink(world, token);
    expect(await findViewer(world, session)).toMatchObject({ player: { uuid }, account: null });
    expect(await peekLoginLink(world, token)).toBeNull();
    await expect(signInWithLink(world, token)).rejects.toEqual(expired);
  });
});

test("a link lasts minutes, and a session a month", async () => {
  const world = await createWorld();
  await world.join("Alice");
  const [early, late] = [await loginToken(world, "Alice"), await loginToken(world, "Alice")];
  world.advance(10 * MINUTE_MS - 1);
  const session = await signInWithLink(world, early);
  world.advance(1);
  await expect(signInWithLink(world, late)).rejects.toEqual(expired);

  await pruneExpiredTokens(world);
  expect(await world.db.$count(tables.loginLinks)).toBe(0);
  expect(await findViewer(world, session)).not.toBeNull();
  world.advance(30 * DAY_MS);
  expect(await findViewer(world, session)).toBeNull();
});

test("the database holds no secret, and nothing that works as one", async () => {
  const world = await createWorld();
  await world.join("Alice");
  const secrets = [
    SERVER_KEY,
    PASSWORD,
    await loginToken(world, "Alice"),
    (await addMember(world, "Ada", "admin")).session,
    tokenOf(await invite(world, OPERATOR, { name: "Sam", role: "staff" })),
  ];
  const rows = await Promise.all(
    Object.values(tables).map((table) => world.db.select().from(table)),
  );

  expect(secrets.filter((secret) => JSON.stringify(rows).includes(secret))).toEqual([]);
  for (const { tokenHash } of rows.flat().filter((row) => row.tokenHash)) {
    expect(await peekLoginLink(world, tokenHash)).toBeNull();
    expect(await findViewer(world, tokenHash)).toBeNull();
  }
});

test("offline-mode UUIDs get no link from the game until the admin allows it", async () => {
  const world = await createWorld();
  const offline = await world.join("Steve", {}, "5627dd98-e6be-3c21-b8a8-e92344183641");
  const bedrock = await world.join(".Name", {}, "00000000-0000-0000-0009-01f64f65c7c3");

  await expect(loginToken(world, offline)).rejects.toEqual(refusal("offline_login_disabled"));
  expect((await findViewer(world, await signIn(world, bedrock))).player.name).toBe(".Name");
  await world.publish({}, "web: { offline_login: true }");
  expect((await findViewer(world, await signIn(world, offline))).player.name).toBe("Steve");
});

test("links are for known players, asked by a server, and rate-limited", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice");
  await expect(loginToken(world, "Nobody")).rejects.toEqual(refusal("unknown_player"));
  for (const actor of [
    world.asPlayer(alice).actor,
    { kind: "account", id: alice, role: "staff" },
  ]) {
    await expect(createLoginLink(world, actor, alice)).rejects.toEqual(refusal("forbidden"));
  }
  const burst = Array.from({ length: 25 }, () => loginToken(world, alice));
  expect(await outcomes(burst)).toEqual({ ok: 20, rate_limited: 5 });
});

test("a replaced server key stops working", async () => {
  const world = await createWorld();
  await setServerKey(world, "default", "the-new-key");
  expect(await findServer(world.db, SERVER_KEY)).toBeNull();
  expect(await findServer(world.db, "the-new-key")).toEqual(world.server);
});

describe("an admin's character", () => {
  async function setUp() {
    const world = await createWorld();
    const uuid = await world.join("Alice");
    const admin = await addMember(world, "Alice", "admin");
    await attachCharacter(world, admin, await loginToken(world, uuid));
    return { world, uuid, admin };
  }

  test("still gets a player session from a link, and never more", async () => {
    const { world, uuid, admin } = await setUp();
    const viewer = await findViewer(world, await signIn(world, uuid));
    expect(viewer).toMatchObject({ player: { uuid }, account: null });

    await signOutEverywhere(world, viewer);
    expect(await findViewer(world, admin.session)).toMatchObject({
      player: { uuid },
      account: { role: "admin" },
    });
  });

  test("cannot be attached to a second account", async () => {
    const { world, uuid } = await setUp();
    const [sam, token] = [await addMember(world, "Sam", "staff"), await loginToken(world, uuid)];
    await expect(attachCharacter(world, sam, token)).rejects.toEqual(refusal("character_taken"));
    expect(await peekLoginLink(world, token)).not.toBeNull();
  });

  test("is signed out everywhere with the account", async () => {
    const { world, uuid, admin } = await setUp();
    const asPlayer = await signIn(world, uuid);
    await signOutEverywhere(world, await findViewer(world, admin.session));
    expect(await findViewer(world, admin.session)).toBeNull();
    expect(await findViewer(world, asPlayer)).toBeNull();
  });
});

test("signing out ends one session; everywhere, all of them and the unused links", async () => {
  const world = await createWorld();
  const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
  const sessions = await Promise.all([alice, alice, alice, bob].map((who) => signIn(world, who)));
  const unused = await loginToken(world, alice);
  const live = () =>
    Promise.all(sessions.map(async (one) => (await findViewer(world, one)) !== null));

  await endSession(world, sessions[0]);
  expect(await live()).toEqual([false, true, true, true]);
  await signOutEverywhere(world, await findViewer(world, sessions[1]));
  expect(await live()).toEqual([false, false, false, true]);
  await expect(signInWithLink(world, unused)).rejects.toEqual(expired);
});

test("one-click sign-in needs both the demo's process and the demo's database", async () => {
  const world = await createWorld();
  const demo = { ...world, demo: true };
  await world.join(DEMO_NAMES.player);
  await addMember(world, DEMO_NAMES.admin, "admin");
  const tryBoth = (site) => outcomes(["player", "admin"].map((role) => signInToDemo(site, role)));

  expect(await tryBoth(world)).toEqual({ forbidden: 2 });
  expect(await tryBoth(demo)).toEqual({ forbidden: 2 });
  await keepFirstValue(world.db, "purpose", "demo");
  expect(await tryBoth(world)).toEqual({ forbidden: 2 });
  expect(await tryBoth(demo)).toEqual({ ok: 2 });
});

describeOnPostgres("races on two instances", () => {
  test("a link used 20 times at once gives one session", async () => {
    const world = await createWorld();
    const token = await loginToken(world, await world.join("Alice"));
    const counts = await onTwoInstances(world, 20, (site) => signInWithLink(site, token));
    expect(counts).toEqual({ ok: 1, link_expired: 19 });
    expect(await world.db.$count(tables.sessions)).toBe(1);
  });
});
