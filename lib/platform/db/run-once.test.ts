import { describe, expect, test } from "vitest";
import { actorRef, OPERATOR } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { sha256 } from "@/lib/platform/base/tokens";
import { onTwoInstances } from "@/test/outcomes";
import { createWorld, describeOnPostgres, ENGINES, refusal } from "@/test/world";
import { runOnce } from "./run-once";
import { idempotencyKeys, siteValues } from "./tables";

/** A command that leaves one row behind, and answers with that row's name. */
function command(world, { key = "key", actor = OPERATOR, input = 1, failure } = {}) {
  return runOnce(world, { actor, idempotencyKey: key }, ["test", input], async (tx) => {
    const name = crypto.randomUUID();
    await tx.insert(siteValues).values({ name, value: "" });
    if (failure) throw failure;
    return { name, list: [1, { deep: true }] };
  });
}

const effects = (world) => world.db.$count(siteValues);

describe.each(ENGINES)("on %s", (engine) => {
  test("a replay gets the first answer, and other input is refused", async () => {
    const world = await createWorld({ engine });
    const first = await command(world);

    expect(await command(world)).toEqual(first);
    expect(await command(world, { failure: new Refusal("forbidden", "") })).toEqual(first);
    await expect(command(world, { input: 2 })).rejects.toEqual(refusal("idempotency_key_reused"));
    expect(await effects(world)).toBe(1);
  });
});

test("a key stored with its whole fingerprint is still replayed", async () => {
  const world = await createWorld();
  const answer = { name: "first" };
  await world.db.insert(idempotencyKeys).values({
    actor: actorRef(OPERATOR),
    key: "key",
    fingerprint: sha256('["test",1]'),
    answer,
    createdAt: world.now(),
  });

  expect(await command(world)).toEqual(answer);
  await expect(command(world, { input: 2 })).rejects.toEqual(refusal("idempotency_key_reused"));
  expect(await effects(world)).toBe(0);
});

test("a key belongs to its actor", async () => {
  const world = await createWorld();
  await command(world, { actor: { kind: "server", id: 1 } });
  await command(world, { actor: { kind: "server", id: 2 } });
  expect(await effects(world)).toBe(2);
});

test("a refusal or a crash changes nothing and leaves the key free", async () => {
  const world = await createWorld();
  for (const failure of [new Refusal("forbidden", ""), new Error("crash")]) {
    await expect(command(world, { failure })).rejects.toBe(failure);
  }
  expect(await effects(world)).toBe(0);
  await command(world, { input: 2 });
  expect(await effects(world)).toBe(1);
});

test("a key has 1 to 200 printable characters", async () => {
  const world = await createWorld();
  for (const key of ["", "k".repeat(201), "a\u0000b"]) {
    await expect(command(world, { key })).rejects.toEqual(refusal("idempotency_key_required"));
  }
  await command(world, { key: "k".repeat(200) });
  expect(await effects(world)).toBe(1);
});

describeOnPostgres("races", () => {
  test("duplicates at once have one effect and one answer", async () => {
    const world = await createWorld();
    const names = new Set();
    const counts = await onTwoInstances(world, 30, async (site) =>
      names.add((await command(site)).name),
    );
    expect(counts).toEqual({ ok: 30 });
    expect(names.size).toBe(1);
    expect(await effects(world)).toBe(1);
  });

  test("of different requests under one key, one wins", async () => {
    const world = await createWorld();
    const counts = await onTwoInstances(world, 10, (site, input) => command(site, { input }));
    expect(counts).toEqual({ ok: 1, idempotency_key_reused: 9 });
    expect(await effects(world)).toBe(1);
  });
});
