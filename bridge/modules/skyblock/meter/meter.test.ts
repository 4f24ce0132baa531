import { expect, test } from "vitest";
import { createPackGame, SKY } from "@/test/skyblock-pack";
import { LONGEST_QUEUE, ROUND_TICKS } from "../pack/meter";
import { LABELS, METER_SCORES, METER_STORAGE, scoreOfLabel } from "../pack/meter-names";
import { createCollector } from "./collect";
import { createOutbox } from "./outbox";
import { namesOf } from "./statistics";
import { watch } from "./watch";

const WATCHED = {
  mined: ["minecraft:stone", "minecraft:carrots", "minecraft:no_such_block", "mod:ores/tin"],
  used: ["minecraft:stone", "minecraft:carrot"],
  picked_up: ["minecraft:carrot"],
  dropped: ["minecraft:carrot"],
  crafted: ["minecraft:bread"],
  killed: ["minecraft:zombie"],
  custom: ["minecraft:fish_caught", "minecraft:animals_bred"],
};
const HOME = [72, 65, 72];

/** The pack and the bridge's collector, with no site. What the journal saves outlasts `kill`. */
async function createMeter(options) {
  const pack = await createPackGame(options);
  const { server, connect } = pack;
  pack.sky.fill([72, 64, 72], [72, 64, 72], "stone");
  let disk = { names: [], visits: {}, readings: [] };
  let collect;
  const meter = {
    ...pack,
    isDiskFull: false,
    kill() {
      const state = structuredClone(disk);
      async function save() {
        if (meter.isDiskFull) throw new Error("The disk is full.");
        disk = structuredClone(state);
      }
      collect = createCollector({ state, save }, createOutbox(state));
    },
    watch: async (watched) => watch(await connect(), namesOf(watched), new Set()),
    async arrive(name, traits) {
      const player = server.join(name, traits);
      await pack.put(player, HOME);
      return player;
    },
    async collect() {
      const online = (await server.run("list")).split(": ")[1]?.split(", ") ?? [];
      await collect(await connect(), online);
    },
    /** Lets a round pass, and returns all that has ever been counted for a player. */
    async read({ uuid }) {
      server.tick(ROUND_TICKS + 2);
      await meter.collect();
      return meter.totalOf({ uuid });
    },
    totalOf({ uuid }) {
      const total = {};
      for (const { players } of disk.readings)
        for (const [name, count] of Object.entries(players[uuid] ?? {}))
          total[name] = (total[name] ?? 0) + count;
      return total;
    },
    async crash(how) {
      pack.disconnect();
      await server.crash(how);
      await server.start();
    },
  };
  meter.kill();
  // With the protection left to a plugin, a player needs no island to work on.
  await pack.mirror({ rules: { capabilities: ["protection"] } });
  await meter.watch(WATCHED);
  return meter;
}

test.each([
  ["vanilla", "1.20.5"],
  ["paper", "26.3"],
])("%s %s counts each kind of work, in the sky alone", async (flavour, version) => {
  const meter = await createMeter({ flavour, version });
  const { server, put } = meter;
  const alice = server.join("Alice");
  alice.work.mine("stone", 500);
  await put(alice, HOME);
  const { work } = alice;
  work.mine("carrots", 3);
  work.mine("dirt", 9);
  work.pickUp("carrot", 8);
  work.place("carrot", 3);
  work.drop("carrot");
  work.craft("bread", 2);
  work.fish("cod", 2);
  work.fish("bowl");
  work.breed(4);
  alice.kill("zombie", 5);
  const all = {
    ...{ "mined.carrots": 3, "picked_up.carrot": 8, "used.carrot": 3, "dropped.carrot": 1 },
    ...{ "crafted.bread": 2, "custom.fish_caught": 2, "custom.animals_bred": 4 },
    "killed.zombie": 5,
  };
  expect(await meter.read(alice)).toEqual(all);

  // Each stay is far shorter than a round, and still nothing crosses over.
  work.place("stone", 7);
  await put(alice, HOME, "minecraft:overworld");
  work.mine("stone", 100);
  work.place("stone", 100);
  await put(alice, HOME, "classeur:sky_nether");
  work.place("stone", 1);
  await put(alice, HOME);
  alice.setGameMode("creative");
  server.tick();
  alice.kill("zombie", 100);
  alice.setGameMode("survival");
  expect(await meter.read(alice)).toEqual({ ...all, "used.stone": 8 });

  work.craft("bread");
  alice.quit();
  expect(await meter.read(alice)).toMatchObject({ "crafted.bread": 3 });
  expect(meter.complaints()).toEqual([]);
});

test("a statistic counts from when it is watched, and its objective goes when it no longer is", async () => {
  const meter = await createMeter();
  const alice = await meter.arrive("Alice");
  alice.kill("cow", 9);
  await meter.watch({ killed: ["minecraft:cow"] });
  alice.kill("cow", 2);
  alice.kill("zombie");
  expect(await meter.read(alice)).toEqual({ "killed.cow": 2 });
  const objectives = async () =>
    (await meter.server.run("scoreboard objectives list")).match(/(?<=sky\.stat\.)[^\]]+/g);
  expect(await objectives()).toEqual(["killed.cow"]);
  await meter.watch({});
  expect(await objectives()).toBeNull();
});

test("work goes to whoever did it, through a logout, a rename and a name that changes hands", async () => {
  const meter = await createMeter();
  const alice = await meter.arrive("Alice");
  await meter.collect();
  alice.work.place("stone", 5);
  alice.quit();
  meter.kill();
  const alicia = await meter.arrive("Alicia", { uuid: alice.uuid });
  alicia.work.place("stone", 2);
  expect(await meter.read(alice)).toEqual({ "used.stone": 7 });

  // The bridge does not see this name change hands.
  alicia.work.place("stone", 1);
  alicia.quit();
  const other = await meter.arrive("Alicia", { uuid: "ffffffff-0000-4000-8000-000000000001" });
  other.work.breed();
  expect(await meter.read(other)).toEqual({ "custom.animals_bred": 1 });
  expect(meter.totalOf(alice)).toEqual({ "used.stone": 8 });
});

test("a lost or spoiled reply, a full disk and a killed bridge neither lose nor double a note", async () => {
  const meter = await createMeter();
  const { faults } = meter.server;
  const alice = await meter.arrive("Alice");
  const mishaps = [
    () => faults.once("drop-reply", /next_batch/),
    () => faults.once("drop-request", /next_batch/),
    () => faults.once({ reply: (text) => text.slice(0, -9) }, /next_batch/),
    () => faults.once({ reply: () => "" }, /next_batch/),
    () => (meter.isDiskFull = true),
  ];
  let placed = 0;
  for (const isKilled of [false, true])
    for (const mishap of mishaps) {
      alice.work.place("stone", 3);
      mishap();
      await meter.read(alice).catch(() => {});
      meter.isDiskFull = false;
      if (isKilled) meter.kill();
      await meter.collect();
      expect(meter.totalOf(alice)).toEqual({ "used.stone": (placed += 3) });
    }
  expect(faults.pending).toBe(0);
});

test("what a crash or a restored backup brings back is counted once, and new work still counts", async () => {
  const meter = await createMeter();
  const { server } = meter;
  let alice = await meter.arrive("Alice");
  let placed = 0;
  function place(count) {
    alice.work.place("stone", count);
    placed += count;
  }
  /** Leaves work in the batch, in the queue and in the scores. */
  async function spread() {
    place(1);
    await meter.read(alice);
    place(10);
    server.tick(ROUND_TICKS + 2);
    place(100);
  }
  async function comeBack() {
    alice = await meter.arrive("Alice");
    place(1000);
    expect(await meter.read(alice)).toEqual({ "used.stone": placed });
  }

  await spread();
  const restore = server.backup();
  await meter.read(alice);
  await spread();
  await meter.read(alice);
  await meter.crash();
  // This time the bridge finds her scores before she is back.
  await meter.read(alice);
  await comeBack();

  meter.disconnect();
  await restore();
  await comeBack();

  // The bridge had read only a part of what was saved.
  await spread();
  server.save();
  await meter.crash();
  await comeBack();

  await spread();
  await meter.read(alice);
  await meter.crash({ keep: ["storage"] });
  await comeBack();
});

test("the count goes on after someone removes one of the meter's own objectives", async () => {
  const meter = await createMeter();
  const { server } = meter;
  const alice = await meter.arrive("Alice");
  let placed = 0;
  for (const objective of [...Object.values(METER_SCORES), ...LABELS.map(scoreOfLabel)]) {
    await server.run(`scoreboard players set Alice ${METER_SCORES.due} 1`);
    await server.run(`scoreboard objectives remove ${objective}`);
    server.tick(ROUND_TICKS + 3);
    alice.work.place("stone", 1);
    expect(await meter.read(alice), objective).toEqual({ "used.stone": ++placed });
  }
});

test("without the bridge, the queue stops growing and the scores keep the work", async () => {
  const meter = await createMeter();
  const { server } = meter;
  const filler = Array(LONGEST_QUEUE).fill("{a:1}").join();
  await server.run(`data modify storage ${METER_STORAGE} queue set value [${filler}]`);
  const alice = await meter.arrive("Alice");
  alice.work.place("stone", 4);
  server.tick(ROUND_TICKS * 2);
  expect(server.score("Alice", "classeur.sky.stat.used.stone")).toBe(4);
  await meter.collect();
  expect(await meter.read(alice)).toEqual({ "used.stone": 4 });
});

test("200 players cost a tick little, and a reading two commands", async () => {
  const meter = await createMeter();
  const { server } = meter;
  // A statistic that the game lacks costs as much as any other. These bring the total to 300.
  const filler = Array.from({ length: 289 }, (_, index) => `mined.mod+ore_${index}`);
  await watch(await meter.connect(), [...namesOf(WATCHED), ...filler], new Set(filler));
  const players = Array.from({ length: 200 }, (_, index) => server.join(`Player${index}`));
  for (const player of players) player.travel(SKY);
  // Only the meter's function is measured, so the protection's tag is given by hand.
  await server.run("tag @a add classeur.sky.inside");
  function costs(ticks) {
    const tick = () => void server.run("function classeur_sky:meter/tick");
    return Array.from({ length: ticks }, () => server.longestChainDuring(tick));
  }
  const arriving = costs(40);
  await meter.collect();
  for (const { work } of players) for (const act of ["mine", "place"]) work[act]("stone", 2);
  const working = costs(150);
  expect(Math.max(...arriving)).toBeLessThan(5000);
  expect(Math.max(...working)).toBeLessThan(2000);

  const before = server.received.length;
  await meter.collect();
  expect(server.received.length - before).toBe(2);
  for (const player of players)
    expect(meter.totalOf(player)).toEqual({ "mined.stone": 2, "used.stone": 2 });
});
