import { describe, expect, test } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS } from "@/lib/platform/base/time";
import { accept, addMember, PASSWORD, tokenOf } from "@/test/accounts";
import { onTwoInstances, outcomes } from "@/test/outcomes";
import { rememberHashes } from "@/test/remember-hashes";
import { createWorld, describeOnPostgres, refusal } from "@/test/world";
import { hasAdmin, listAccounts, revokeAccount } from "./accounts";
import {
  cancelInvitation,
  invite,
  inviteOwner,
  listInvitations,
  peekInvitation,
} from "./invitations";
import { signInWithPassword } from "./password-sign-in";
import { findViewer } from "./sessions";

rememberHashes();

const SAM = { name: "Sam", role: "staff" };
const expired = refusal("link_expired");

const accountOf = async (world, session) => (await findViewer(world, session))?.account;
const isLive = async (world, url) => (await peekInvitation(world, tokenOf(url))) !== null;

describe("an invitation", () => {
  test("makes the account that it names, once, and survives a weak password", async () => {
    const world = await createWorld();
    const url = await invite(world, OPERATOR, SAM);

    expect(url).toMatch(/^https:\/\/cards\.example\.org\/invite\/[\w-]{43}$/);
    await expect(accept(world, url, { password: "too short" })).rejects.toEqual(
      refusal("weak_password"),
    );
    expect(await accountOf(world, await accept(world, url, { name: "Other" }))).toMatchObject(SAM);
    await expect(accept(world, url)).rejects.toEqual(expired);
  });

  test("ends when it is replaced, cancelled or three days old", async () => {
    const world = await createWorld();
    const replaced = await invite(world, OPERATOR, { name: "SAM", role: "admin" });
    const cancelled = await invite(world, OPERATOR, SAM);
    await expect(accept(world, replaced)).rejects.toEqual(expired);

    const [{ id }] = await listInvitations(world, OPERATOR);
    await cancelInvitation(world, OPERATOR, id);
    await expect(accept(world, cancelled)).rejects.toEqual(expired);

    const old = await invite(world, OPERATOR, SAM);
    world.advance(3 * DAY_MS - 1);
    expect(await isLive(world, old)).toBe(true);
    world.advance(1);
    await expect(accept(world, old)).rejects.toEqual(expired);
  });

  test("needs a plain name", async () => {
    const world = await createWorld();
    const names = ["", "a", "two words", "<b>", "n".repeat(33), "a\u0000b"];
    const attempts = names.map((name) => invite(world, OPERATOR, { ...SAM, name }));
    expect(await outcomes(attempts)).toEqual({ invalid_name: names.length });
  });

  test("can demote an admin, whose sessions and invitations then end", async () => {
    const world = await createWorld();
    const ada = await addMember(world, "Ada", "admin");
    const hers = await invite(world, ada.actor, SAM);
    const demoted = await addMember(world, "ada", "staff");

    expect(demoted).toMatchObject({ id: ada.id, role: "staff" });
    expect(await findViewer(world, ada.session)).toBeNull();
    expect(await isLive(world, hers)).toBe(false);
  });
});

describe("the owner link", () => {
  test("is live one at a time, until there is an admin", async () => {
    const world = await createWorld();
    const [first, second] = [await inviteOwner(world), await inviteOwner(world)];

    await expect(accept(world, first, { name: "Ada" })).rejects.toEqual(expired);
    const session = await accept(world, second, { name: "Ada" });
    expect(await accountOf(world, session)).toMatchObject({ name: "Ada", role: "admin" });
    expect(await inviteOwner(world)).toBeNull();
  });

  test("cannot take an account over, and dies with an admin made another way", async () => {
    const world = await createWorld();
    const url = await inviteOwner(world);
    await addMember(world, "Sam", "staff");
    await expect(accept(world, url, { name: "sam" })).rejects.toEqual(refusal("name_taken"));
    expect(await isLive(world, url)).toBe(true);
    await addMember(world, "Ada", "admin");
    expect(await isLive(world, url)).toBe(false);
  });

  test("makes an account that an earlier invitation to that name cannot take over", async () => {
    const world = await createWorld();
    const earlier = await invite(world, OPERATOR, SAM);
    await accept(world, await inviteOwner(world), { name: "sam" });
    await expect(accept(world, earlier)).rejects.toEqual(expired);
  });
});

test("only admins manage the team", async () => {
  const world = await createWorld();
  const id = crypto.randomUUID();
  for (const actor of [
    world.server,
    { kind: "player", id },
    { kind: "account", id, role: "staff" },
  ]) {
    const attempts = [
      invite(world, actor, SAM),
      listInvitations(world, actor),
      cancelInvitation(world, actor, id),
      listAccounts(world.db, actor),
      revokeAccount(world, actor, id),
    ];
    expect(await outcomes(attempts)).toEqual({ forbidden: 5 });
  }
});

describe("a revocation", () => {
  test("ends sessions, the password, invitations and requests under way", async () => {
    const world = await createWorld();
    const ada = await addMember(world, "Ada", "admin");
    const byHer = await invite(world, ada.actor, SAM);
    const forHer = await invite(world, OPERATOR, { name: "ada", role: "admin" });

    await revokeAccount(world, OPERATOR, ada.id);

    expect(await findViewer(world, ada.session)).toBeNull();
    expect([await isLive(world, byHer), await isLive(world, forHer)]).toEqual([false, false]);
    await expect(invite(world, ada.actor, SAM)).rejects.toEqual(refusal("forbidden"));
    await expect(
      signInWithPassword(world, { name: "Ada", password: PASSWORD, address: "home" }),
    ).rejects.toEqual(refusal("wrong_credentials"));

    await addMember(world, "Ada", "staff");
    expect(await findViewer(world, ada.session)).toBeNull();
  });

  test("is never one's own, however the id or name is spelled", async () => {
    const world = await createWorld();
    const { actor, id } = await addMember(world, "Ada", "admin");
    const own = refusal("own_account");

    await expect(invite(world, actor, { name: "ADA", role: "staff" })).rejects.toEqual(own);
    await expect(revokeAccount(world, actor, id)).rejects.toEqual(own);
    await expect(revokeAccount(world, actor, id.toUpperCase())).rejects.toEqual(own);
    expect(await hasAdmin(world.db)).toBe(true);
  });
});

describeOnPostgres("races on two instances", () => {
  test("instances that start together leave one owner link, which makes one admin", async () => {
    const world = await createWorld();
    const urls = [];
    await onTwoInstances(world, 4, async (site) => urls.push(await inviteOwner(site)));
    const counts = await onTwoInstances(world, 12, (site, i) =>
      accept(site, urls[i % 4], { name: `Owner${i}` }),
    );
    expect(counts).toEqual({ ok: 1, link_expired: 11 });
  });

  test("of two admins who revoke each other, one stays", async () => {
    const world = await createWorld();
    const admins = [await addMember(world, "Ada", "admin"), await addMember(world, "Bea", "admin")];
    const counts = await onTwoInstances(world, 2, (site, i) =>
      revokeAccount(site, admins[i].actor, admins[1 - i].id),
    );
    expect(counts).toEqual({ ok: 1, forbidden: 1 });
    expect(await hasAdmin(world.db)).toBe(true);
  });
});
