import fc from "fast-check";
import { expect, test } from "vitest";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { createWorld, describeOnPostgres, ENGINES } from "@/test/world";
import { claimEvents, eventDigest } from "./claim-events";
import { eventDigests, eventSequences, seenEvents } from "./tables";

async function claimIn({ db, server }, ids) {
  const events = ids.map((id) => ({ id }));
  const fresh = await db.transaction((tx) => claimEvents(tx, server.id, events));
  return fresh.map(({ id }) => id);
}

const numbered = (from, to, name = "a") =>
  Array.from({ length: to - from }, (_, index) => `seq:${name}:${from + index}`);

test("an id's digest is the one that databases already hold", () => {
  expect(eventDigest(1, "kill-1234")).toBe("b18aeca6a296446f7a6943f0b4323334");
});

test("ids that nearly match are apart, and one stored whole is still known", async () => {
  const { db, server, now } = await createWorld();
  await db.insert(seenEvents).values({ serverId: server.id, eventId: "old", seenAt: now() });
  const claim = (ids) => claimIn({ db, server }, ids);
  const ids = ["0", "00", "000", "0000", " 0", "0 ", "Old", "old ", '"\\', "x".repeat(200)];

  expect(await claim(["old", ...ids])).toEqual(ids);
  expect(await claim([...ids, "old", "new"])).toEqual(["new"]);
});

for (const engine of ENGINES) {
  const title = `on ${engine}, an id is new exactly once, however batches are split and ordered`;
  test(title, { tags: ["slow"] }, async () => {
    const world = await createWorld({ engine });
    const numbers = [0, 1, 2, 3, 4094, 4095, 4096, 4097, 10 ** 15 - 1, 10 ** 15, "01", "-1", ""];
    const ending = fc.tuple(fc.constantFrom("a", "A", "a:1"), fc.constantFrom(...numbers));
    let run = 0;
    const property = fc.asyncProperty(fc.array(fc.array(ending)), async (batches) => {
      const seen = new Set();
      run++;
      for (const batch of batches) {
        const ids = batch.map(([name, number]) => `seq:${run}${name}:${number}`);
        const fresh = ids.filter((id) => !seen.has(id) && seen.add(id));
        expect(await claimIn(world, ids)).toEqual(fresh);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
}

test("consecutive numbers are kept as one range, and a gap stays open until it is filled", async () => {
  const world = await createWorld();
  const kept = () => world.db.select({ seen: eventSequences.seen }).from(eventSequences);
  await claimIn(world, numbered(600, 1000));
  await claimIn(world, numbered(0, 500));
  expect(await kept()).toEqual([{ seen: "{[0,500),[600,1000)}" }]);

  expect(await claimIn(world, numbered(0, 1000))).toEqual(numbered(500, 600));
  expect(await kept()).toEqual([{ seen: "{[0,1000)}" }]);
  expect(await world.db.$count(eventDigests)).toBe(0);
});

test("a numbered id that the site stored before it was upgraded is still known", async () => {
  const world = await createWorld();
  const { db, server, now } = world;
  await db.insert(seenEvents).values({ serverId: server.id, eventId: "seq:a:0", seenAt: now() });
  await db.insert(eventDigests).values({ digest: eventDigest(server.id, "seq:a:1") });

  expect(await claimIn(world, numbered(0, 3))).toEqual(["seq:a:2"]);
});

test("two servers may use the same numbers, and a batch that fails uses up none", async () => {
  const world = await createWorld();
  await setServerKey(world, "other", "another key");
  const other = { ...world, server: await findServer(world.db, "another key") };
  const failing = world.db.transaction(async () => {
    await claimIn(world, numbered(0, 2));
    throw new Error("Refused.");
  });
  await expect(failing).rejects.toThrow("Refused.");

  expect(await claimIn(other, numbered(0, 2))).toEqual(numbered(0, 2));
  expect(await claimIn(world, numbered(0, 2))).toEqual(numbered(0, 2));
});

describeOnPostgres("on two instances", () => {
  test("overlapping batches that arrive together give each number once", async () => {
    const world = await createWorld();
    const instances = [world, await world.otherInstance()];
    // The first round creates the sequences' rows, and the second finds them there.
    for (const first of [4000, 4200]) {
      const upTo = (end) => [...numbered(first, end, "a"), ...numbered(first, end, "b")];
      const claims = Array.from({ length: 10 }, (_, index) => {
        const ids = upTo(first + 110 + 10 * index);
        return claimIn(instances[index % 2], index % 3 === 0 ? ids.reverse() : ids);
      });
      expect((await Promise.all(claims)).flat().sort()).toEqual(upTo(first + 200).sort());
    }
  });
});
