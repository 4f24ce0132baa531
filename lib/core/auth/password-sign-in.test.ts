import { expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { addMember, PASSWORD } from "@/test/accounts";
import { outcomes } from "@/test/outcomes";
import { createWorld, refusal } from "@/test/world";
import { changePassword, signInWithPassword } from "./password-sign-in";
import * as passwords from "./passwords";
import { findViewer } from "./sessions";

const { hashNewPassword, passwordMatches } = passwords;

const ADA = { name: "Ada", password: PASSWORD, address: "home" };
const NEXT = "a brand new password";
const wrong = refusal("wrong_credentials");

async function setUp() {
  const world = await createWorld();
  return { world, ada: await addMember(world, "Ada", "admin") };
}

/** Tries `count` wrong passwords and counts the outcomes. The slow hashing is mocked. */
async function guess(world, count, attemptAt = () => ({})) {
  const matches = vi.spyOn(passwords, "passwordMatches").mockResolvedValue(false);
  const counts = await outcomes(
    Array.from({ length: count }, (_, i) => signInWithPassword(world, { ...ADA, ...attemptAt(i) })),
  );
  matches.mockRestore();
  return counts;
}

test("a hash is salted, and matches its password however the accents were typed", async () => {
  const password = "mot de passe très sûr";
  const hash = await hashNewPassword(password);
  expect(await hashNewPassword(password)).not.toBe(hash);
  expect(await passwordMatches(password.normalize("NFD"), hash)).toBe(true);
  expect(await passwordMatches(password.toUpperCase(), hash)).toBe(false);
  expect(await passwordMatches("", undefined)).toBe(false);
});

test("the name ignores case, and an unknown one is refused like a wrong password", async () => {
  const { world } = await setUp();
  const session = await signInWithPassword(world, { ...ADA, name: " ADA " });
  expect(await findViewer(world, session)).toMatchObject({ account: { name: "Ada" } });
  for (const mistake of [{ password: NEXT }, { name: "Nobody" }, { name: "a\u0000b" }]) {
    await expect(signInWithPassword(world, { ...ADA, ...mistake })).rejects.toEqual(wrong);
  }
});

test("five guesses block that address for a while, even with the right password", async () => {
  const { world } = await setUp();
  const counts = await guess(world, 60, (i) => ({ name: i % 2 ? "ada" : " ADA" }));

  expect(counts).toEqual({ wrong_credentials: 5, rate_limited: 55 });
  await expect(signInWithPassword(world, ADA)).rejects.toEqual(refusal("rate_limited"));
  await expect(signInWithPassword(world, { ...ADA, address: "work" })).resolves.toBeTruthy();
  world.advance(15 * MINUTE_MS);
  await expect(signInWithPassword(world, ADA)).resolves.toBeTruthy();
});

test.each(["name", "address"])("changing the %s each time is limited too", async (field) => {
  const counts = await guess(await createWorld(), 55, (i) => ({ [field]: `other${i}` }));
  expect(counts).toEqual({ wrong_credentials: 50, rate_limited: 5 });
});

test("signing in forgives the mistakes before it", async () => {
  const { world } = await setUp();
  await guess(world, 4);
  await signInWithPassword(world, ADA);
  expect(await guess(world, 5)).toEqual({ wrong_credentials: 5 });
});

test("a new password needs the old one, and ends the other sessions", async () => {
  const { world, ada } = await setUp();
  await expect(changePassword(world, { ...ADA, password: NEXT }, NEXT)).rejects.toEqual(wrong);
  const session = await changePassword(world, ADA, NEXT);

  expect(await findViewer(world, ada.session)).toBeNull();
  expect(await findViewer(world, session)).not.toBeNull();
  await expect(signInWithPassword(world, ADA)).rejects.toEqual(wrong);
  await expect(signInWithPassword(world, { ...ADA, password: NEXT })).resolves.toBeTruthy();
});

test.each([
  ["a sign-in", (world) => signInWithPassword(world, ADA)],
  ["another change", (world) => changePassword(world, ADA, "the password of a thief")],
])("%s that was checking the old password does not outlive a change", async (_, attempt) => {
  const { world } = await setUp();
  vi.spyOn(passwords, "passwordMatches").mockImplementationOnce(async () => {
    await changePassword(world, ADA, NEXT);
    return true;
  });
  await expect(attempt(world)).rejects.toEqual(wrong);
});
