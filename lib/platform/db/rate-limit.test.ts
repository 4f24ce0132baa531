import { describe, expect, test } from "vitest";
import { onTwoInstances, outcomes } from "@/test/outcomes";
import { createWorld, describeOnPostgres, ENGINES } from "@/test/world";
import { pruneRateLimits, restoreAllowance, spendAllowance } from "./rate-limit";
import { rateLimits } from "./tables";

const LIMIT = { name: "test", max: 3, windowMs: 60_000 };

const spend = (world, times, subject = "alice", limit = LIMIT) =>
  outcomes(Array.from({ length: times }, () => spendAllowance(world, limit, subject)));

describe.each(ENGINES)("on %s", (engine) => {
  test("an allowance comes back when its window ends, however often it was refused", async () => {
    const world = await createWorld({ engine });
    expect(await spend(world, 4)).toEqual({ ok: 3, rate_limited: 1 });
    world.advance(59_000);
    await expect(spendAllowance(world, LIMIT, "alice")).rejects.toMatchObject({
      code: "rate_limited",
      retryAfterSeconds: 1,
    });
    world.advance(1000);
    expect(await spend(world, 4)).toEqual({ ok: 3, rate_limited: 1 });
  });
});

test("subjects and limits are counted and restored apart", async () => {
  const world = await createWorld();
  await spend(world, 3);
  expect(await spend(world, 3, "bob")).toEqual({ ok: 3 });
  expect(await spend(world, 3, "alice", { ...LIMIT, name: "other" })).toEqual({ ok: 3 });

  await restoreAllowance(world, LIMIT, "alice");
  expect(await spend(world, 1)).toEqual({ ok: 1 });
  expect(await spend(world, 1, "bob")).toEqual({ rate_limited: 1 });
});

test("pruning keeps the open windows, which do not name their subject", async () => {
  const world = await createWorld();
  await spend(world, 1, "bob");
  world.advance(60_000);
  await spend(world, 2, "alice");
  await pruneRateLimits(world);
  expect(await world.db.select().from(rateLimits)).toMatchObject([
    { used: 2, key: expect.not.stringContaining("alice") },
  ]);
});

describeOnPostgres("races", () => {
  test("instances share one allowance", async () => {
    const world = await createWorld();
    const counts = await onTwoInstances(world, 30, (site) => spendAllowance(site, LIMIT, "alice"));
    expect(counts).toEqual({ ok: 3, rate_limited: 27 });
  });
});
