import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventDigest } from "@/lib/link/game-commands/claim-events";
import * as events from "@/lib/link/game-commands/record-events";
import { eventDigests, eventSequences } from "@/lib/link/game-commands/tables";
import { Refusal } from "@/lib/platform/base/refusal";
import { createLink, until } from "@/test/bridge";
import { Numbering } from "./numbering";

const ALICE = { uuid: "a", name: "Alice" };
const killOf = (mob) => ({ mob, dimension: "minecraft:overworld", gameMode: 0 });

const idsOf = (sightings) =>
  sightings.flatMap(({ id, sent, count }) =>
    Array.from({ length: count - sent }, (_, index) => `${id}:${sent + index}`),
  );

test("no new kill takes an id that was given before, whatever becomes of the journal", () => {
  const step = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.constantFrom("pig", "cow"), fc.integer({ min: 1, max: 3 })),
    },
    fc.constantFrom("send", "restart", "copy", "restore"),
  );
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    let [numbering, sightings, copy] = [new Numbering(), [], []];
    const given = new Set();
    for (const one of steps) {
      if (one === "send") sightings.shift();
      else if (one === "copy") copy = structuredClone(sightings);
      else if (one === "restart" || one === "restore")
        [numbering, sightings] = [
          new Numbering(),
          structuredClone(one === "restore" ? copy : sightings),
        ];
      else {
        const [waiting, [mob, count]] = [idsOf(sightings), one];
        numbering.add(sightings, ALICE, killOf(mob), count);
        const fresh = idsOf(sightings).filter((id) => !given.has(id) && given.add(id));
        expect(fresh).toHaveLength(count);
        expect(idsOf(sightings).sort()).toEqual([...waiting, ...fresh].sort());
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("the journal stays small while nothing is sent", () => {
  const [numbering, sightings] = [new Numbering(), []];
  for (let poll = 0; poll < 1000; poll++)
    for (const kill of [undefined, killOf("pig"), killOf("cow")])
      numbering.add(sightings, ALICE, kill, 1);

  expect(sightings).toHaveLength(9);
  expect(new Set(idsOf(sightings)).size).toBe(2001);
});

describe("with a site and a game", { tags: ["slow"] }, () => {
  const packs = (count) => ({ "pack:farm_pack": count });

  test("a run of the bridge leaves one range on the site, even if an answer is lost", async () => {
    const link = await createLink();
    const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
    for (let round = 1; round <= 3; round++) {
      link.api.failOnce("drop-answer", /events/);
      for (const player of [alice, bob]) player.kill("pig", 2);
      for (const player of [alice, bob]) await link.holds(player, packs(2 * round));
      await until(() => expect(link.journal().sightings).toEqual([]));
    }

    expect(await link.world.db.select().from(eventSequences)).toMatchObject([{ seen: "{[0,14)}" }]);
    expect(await link.world.db.$count(eventDigests)).toBe(0);
  });

  test("an old copy of the journal repeats no waiting kill, and hides no new one", async () => {
    const link = await createLink();
    const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
    const file = `${link.game.dir}/classeur/journal.json`;
    link.api.goDown();
    alice.kill("pig", 3);
    await until(() => expect(link.journal().sightings.some(({ kill }) => kill)).toBe(true));
    const copy = readFileSync(file);
    link.api.isDown = false;
    await link.holds(alice, packs(3));
    // This join takes the number that follows the copy's last one.
    await link.join("Carol");
    await link.stop();

    writeFileSync(file, copy);
    bob.kill("pig");
    await link.start();
    await link.holds(bob, packs(1));
    await until(() => expect(link.journal().sightings).toEqual([]));
    expect(await link.world.vault(alice.uuid)).toEqual(packs(3));
  });

  test("kills that a released bridge left waiting keep their ids", async () => {
    const link = await createLink();
    const alice = await link.join("Alice");
    await link.stop();
    const player = { uuid: alice.uuid, name: "Alice" };
    const left = { id: crypto.randomUUID(), player, kill: killOf("pig"), sent: 0, count: 3 };
    const digest = eventDigest(link.world.server.id, `${left.id}:0`);
    await link.world.db.insert(eventDigests).values({ digest });
    const journal = JSON.stringify({ ...link.journal(), sightings: [left] });
    writeFileSync(`${link.game.dir}/classeur/journal.json`, journal);

    alice.kill("pig", 10);
    await link.start();
    await link.holds(alice, packs(12));
  });

  test("kills that meet a change of the config are sent again", async () => {
    const link = await createLink();
    const alice = await link.join("Alice");
    await until(() => expect(link.journal().sightings).toEqual([]));
    const refusal = new Refusal("config_changed", "Ids were renamed while this ran.");
    const spy = vi.spyOn(events, "recordEvents").mockRejectedValueOnce(refusal);
    onTestFinished(() => spy.mockRestore());

    alice.kill("pig", 2);
    await link.holds(alice, packs(2));
    expect(spy.mock.settledResults[0]).toEqual({ type: "rejected", value: refusal });
  });
});
