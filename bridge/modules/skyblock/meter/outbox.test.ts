import { expect, test } from "vitest";
import { ACTIVITY_ROUTES } from "@/lib/modules/skyblock/activity/protocol";
import { createOutbox, MAX_WAITING } from "./outbox";

const uuidOf = (index) => `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`;
const at = (seconds) => new Date(Date.UTC(2027, 0, 1, 23, 59, seconds));
const noteOf = (number, rises, player = 1) => ({ uuid: uuidOf(player), visit: 7, number, rises });
const fresh = () => ({ readings: [], visits: {} });

test("work is merged within its minute, and never into a reading that the site may have", () => {
  const state = fresh();
  const outbox = createOutbox(state);
  outbox.add([noteOf(1, { "mined.stone": 1 })], at(0));
  const [sent] = outbox.take();
  outbox.add([noteOf(2, { "mined.stone": 2 })], at(2));
  outbox.add([noteOf(3, { "mined.stone": 4, "used.mod+tin": 1 })], at(59));
  outbox.add([noteOf(4, { "mined.stone": 8 })], at(60));
  // A bridge that has just started cannot know what its last run sent.
  const restarted = createOutbox(state);
  restarted.add([noteOf(4, { "mined.stone": 8 }), noteOf(5, { "mined.stone": 16 })], at(61));

  const readings = restarted.take();
  expect(readings[0]).toEqual(sent);
  expect(readings.map(({ at, players }) => [at.slice(11, 19), players[0].rises])).toEqual([
    ["23:59:00", { mined: { "minecraft:stone": 1 } }],
    ["23:59:02", { mined: { "minecraft:stone": 6 }, used: { "mod:tin": 1 } }],
    ["00:00:00", { mined: { "minecraft:stone": 8 } }],
    ["00:00:01", { mined: { "minecraft:stone": 16 } }],
  ]);
});

test("a long outage fills the outbox, which then empties in requests that the site takes", () => {
  const state = fresh();
  const outbox = createOutbox(state);
  const rises = Object.fromEntries(Array.from({ length: 400 }, (_, id) => [`mined.ore_${id}`, 1]));
  const add = (player, counts) => outbox.add([noteOf(1, counts, player)], at(0));
  for (let player = 0; player < 600; player++) add(player, { "mined.stone": 1 });
  expect(outbox.isFull()).toBe(false);
  for (let player = 0; player < MAX_WAITING / 400; player++) add(600 + player, rises);
  expect(outbox.isFull()).toBe(true);

  const { body, maxMegabytes } = ACTIVITY_ROUTES.reportSkyblockActivity;
  let players = 0;
  for (let readings = outbox.take(); readings.length > 0; readings = outbox.take()) {
    if (players < 1000) expect(body.safeParse({ readings }).error).toBeUndefined();
    expect(JSON.stringify(readings).length).toBeLessThan((maxMegabytes * 1e6) / 4);
    for (const reading of readings) players += reading.players.length;
    outbox.remove(readings);
  }
  expect(players).toBe(600 + MAX_WAITING / 400);
});
