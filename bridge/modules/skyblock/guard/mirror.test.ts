import { expect, test } from "vitest";
import { bridgeOf, islandOf } from "@/test/skyblock-holdings";
import { createPackGame, FREE, powersOf, RESTRAINED } from "@/test/skyblock-pack";

const uuidOf = (number) => `ffffffff-0000-4000-8000-${String(number).padStart(12, "0")}`;

/** Rows of 25 islands, each with a ban and a bridge. The first is `owner`'s, in cell 0,0. */
function archipelago(count, owner) {
  const islands = Array.from({ length: count }, (_, rank) =>
    islandOf(rank + 1, rank % 25, Math.floor(rank / 25), [rank === 0 ? owner : uuidOf(rank)], {
      banned: [uuidOf(rank + 1)],
    }),
  );
  const linked = islands.filter(({ cell }) => cell.column > 0);
  return { islands, bridges: linked.map(({ id }) => bridgeOf(id, id - 1, id, "validated")) };
}

async function setUp() {
  const pack = await createPackGame();
  pack.sky.fill([56, 64, 56], [88, 64, 88], "dirt");
  const [ann, bob] = ["Ann", "Bob"].map((name) => pack.server.join(name));
  for (const player of [ann, bob]) await pack.put(player, [60, 65, 72]);
  /** The commands that the bridge sends while it does something. */
  async function sentDuring(act) {
    const sent = [];
    pack.server.faults.always((command) => void sent.push(command));
    await act();
    return [...sent];
  }
  return { ...pack, ann, bob, sentDuring };
}

test("a tick costs as much with 500 islands as with 5, and a kick takes a few commands", async () => {
  const { server, ann, mirror, put, sentDuring } = await setUp();
  const cost = () => server.functionCommandsDuring(() => server.tick(200));
  await mirror(archipelago(5, ann.uuid));
  const few = cost();
  await mirror(archipelago(500, ann.uuid));
  expect([cost(), powersOf(ann)]).toEqual([few, FREE]);

  for (const name of ["Cat", "Dan"]) await put(server.join(name), [60, 65, 72]);
  expect(cost()).toBeGreaterThan(1.5 * few);
  expect(cost()).toBeLessThan(2.5 * few);

  const kick = await sentDuring(() => mirror(archipelago(500, uuidOf(0))));
  expect([powersOf(ann), kick.length]).toEqual([RESTRAINED, 7]);
  expect(await sentDuring(() => mirror(archipelago(500, uuidOf(0))))).toHaveLength(1);
});

test("a world that went back is repaired, with the old rights in force until then", async () => {
  const { server, ann, bob, mirror, disconnect } = await setUp();
  await mirror(archipelago(12, ann.uuid));
  server.save();
  await mirror(archipelago(12, bob.uuid));
  disconnect();
  await server.crash();
  await server.start();
  for (const name of ["Ann", "Bob"]) server.join(name);

  const seen = new Set();
  server.faults.always(() => {
    server.tick(10);
    seen.add([ann, bob].map((player) => player.state.gameMode).join());
  });
  // Only the last island differs from what the bridge last wrote.
  await mirror(archipelago(11, bob.uuid));
  expect([...seen]).toEqual(["survival,adventure", "adventure,survival"]);
});

test("a save in the middle of a change is not taken for the state before it", async () => {
  const { server, ann, bob, mirror, disconnect } = await setUp();
  await mirror(archipelago(2, ann.uuid));
  server.faults.once({ after: () => server.save() }, /data remove .* live\.player/);
  await mirror(archipelago(2, bob.uuid));
  disconnect();
  await server.crash();
  await server.start();
  server.join("Ann");
  await mirror(archipelago(2, ann.uuid));
  server.tick(10);
  expect(powersOf(ann)).toEqual(FREE);
});
