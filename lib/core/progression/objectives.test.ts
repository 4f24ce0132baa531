import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { act, agreeTrade, stack, step } from "@/test/economy";
import { BEDROCK, createFarm, dust, dustOf, give, killOf, open, send } from "@/test/progression";
import { ENGINES } from "@/test/world";
import { objectivesOf, pruneObjectives } from "./objectives";

function pursuing(entries, config = {}, engine) {
  const objectives = Object.entries(entries).map(([id, entry]) => [id, { amount: 99, ...entry }]);
  return createFarm(
    {
      config: { milestones: {}, trade: { countdown_seconds: 0 }, ...config },
      groups: { farm: { mobs: ["COW"] }, sea: {} },
      cards: { pig: { group: "farm", entity: "PIG" }, cod: { group: "sea", entity: "COD" } },
      boosters: { box: { cards: 2 }, net: { cards: 2, collections: ["sea"] } },
      objectives: { daily_count: 0, weekly_count: 0, objectives: Object.fromEntries(objectives) },
    },
    engine,
  );
}

const listFor = async (world, player) =>
  objectivesOf(world.db, await liveCatalog(world.db), world.now(), player);
const progressOf = async (world, player) =>
  Object.fromEntries((await listFor(world, player)).map(({ id, progress }) => [id, progress]));

test("KILL filters by collection, mob and world, together", async () => {
  const world = await pursuing({
    any: { type: "KILL" },
    farm: { type: "KILL", collection: "farm" },
    mobs: { type: "KILL", mobs: ["minecraft:cod", "MUSHROOM_COW"] },
    nether: { type: "KILL", world: "nether" },
    all: { type: "KILL", collection: "farm", mobs: ["COW", "COD"], world: "NETHER" },
    other: { type: "TRADE" },
  });
  const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
  const kills = [
    "pig NORMAL",
    "PIG NETHER",
    "COW NETHER",
    "COW THE_END",
    "COD NETHER",
    "mooshroom NORMAL",
  ]
    .map((kill) => kill.split(" "))
    .map(([entity, environment]) => killOf(alice, { entity, environment }));
  await send(world, ...kills, killOf(bob));
  expect(await progressOf(world, alice)).toEqual({
    any: 6,
    farm: 4,
    mobs: 2,
    nether: 3,
    all: 1,
    other: 0,
  });
});

test("a kill that could not drop does not count, nor does a repeated event", async () => {
  const drops = { disabled_worlds: ["lobby"], exclude_spawner_mobs: true };
  const world = await pursuing({ hunt: { type: "KILL" } }, { drops });
  const alice = await world.join("Alice");
  const excluded = [
    { direct: false },
    { world: "lobby" },
    { gameMode: "CREATIVE" },
    { spawner: true },
  ];
  const kill = killOf(alice);
  await send(world, ...excluded.map((more) => killOf(alice, more)), kill, kill);
  await send(world, kill);
  expect(await progressOf(world, alice)).toEqual({ hunt: 1 });
});

test("OPEN_PACKS counts packs and boosters, and DISCOVER new cards that were not given", async () => {
  const world = await pursuing(
    {
      opened: { type: "OPEN_PACKS" },
      openedFarm: { type: "OPEN_PACKS", collection: "farm" },
      found: { type: "DISCOVER" },
      foundFarm: { type: "DISCOVER", collection: "farm" },
    },
    { holo: { chance: 100 } },
  );
  const alice = await world.join("Alice");
  await open(world, alice, "booster:net");
  expect(await progressOf(world, alice)).toEqual({
    opened: 1,
    openedFarm: 0,
    found: 1,
    foundFarm: 0,
  });
  await open(world, alice, "pack:farm_pack", 3);
  await open(world, alice, "pack:sea_pack");
  await open(world, alice, "booster:box");
  expect(await progressOf(world, alice)).toEqual({
    opened: 6,
    openedFarm: 4,
    found: 2,
    foundFarm: 1,
  });

  const bob = await world.join("Bob", { "card:pig": 1, "pack:sea_pack": 1 });
  await open(world, bob, "pack:farm_pack");
  expect(await progressOf(world, bob)).toEqual({
    opened: 1,
    openedFarm: 1,
    found: 0,
    foundFarm: 0,
  });
});

test("RECYCLE counts copies, and TRADE finished trades for both sides", async () => {
  const world = await pursuing({ recycled: { type: "RECYCLE" }, traded: { type: "TRADE" } });
  const alice = await world.join("Alice", { "card:pig": 5, "holo:pig": 1 });
  const bob = await world.join("Bob");
  await act(world, recycleCards, alice, { cards: [stack("card:pig", 3), stack("holo:pig")] });
  await agreeTrade(world, alice, bob, [stack("card:pig")]);
  const { id } = await act(world, requestTrade, alice, { partner: bob, give: [stack("card:pig")] });
  await step(world, bob, id, "refuse");
  expect(await progressOf(world, alice)).toEqual({ recycled: 4, traded: 1 });
  expect(await progressOf(world, bob)).toEqual({ recycled: 0, traded: 1 });
});

test("only the objectives dealt to a player pay", async () => {
  const hunt = { type: "KILL", reward: dust(1) };
  const world = await createFarm({
    objectives: { objectives: { a: hunt, b: hunt, c: hunt, d: hunt, e: hunt } },
  });
  await send(world, killOf(BEDROCK));
  expect(await dustOf(world, BEDROCK)).toBe(3);
  expect((await listFor(world, BEDROCK)).map(({ done }) => done)).toEqual([true, true, true]);
});

test.each(ENGINES)("an objective pays once a period, in local time (%s)", async (engine) => {
  const entries = {
    daily: { type: "KILL", amount: 2, reward: dust(1) },
    weekly: { type: "KILL", amount: 4, period: "WEEKLY", reward: dust(100) },
  };
  const world = await pursuing(entries, { timezone: "America/St_Johns" }, engine);
  for (const [time, kills, progress, paid] of [
    ["2026-10-31T12:00:00Z", 1, { daily: 1, weekly: 1 }, 0],
    ["2026-11-01T02:29:59Z", 2, { daily: 2, weekly: 3 }, 1],
    ["2026-11-01T02:30:00Z", 1, { daily: 1, weekly: 4 }, 101],
    ["2026-11-02T03:00:00Z", 1, { daily: 2, weekly: 4 }, 102],
    ["2026-11-02T03:29:59Z", 5, { daily: 2, weekly: 4 }, 102],
    ["2026-11-02T03:30:00Z", 1, { daily: 1, weekly: 1 }, 102],
    ["2026-11-02T04:00:00Z", 3, { daily: 2, weekly: 4 }, 203],
    ["2026-11-08T12:00:00Z", 1, { daily: 1, weekly: 4 }, 203],
  ]) {
    world.setClock(time);
    await pruneObjectives(world);
    await send(world, ...Array.from({ length: kills }, () => killOf(BEDROCK)));
    expect([await progressOf(world, BEDROCK), await dustOf(world, BEDROCK)], time).toEqual([
      progress,
      paid,
    ]);
  }
});

test("pruning past objectives forgets no lasting reward", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice");
  await give(world, alice, "card:pig");
  world.setClock("2027-07-15T12:00:00Z");
  await pruneObjectives(world);
  await greetPlayer(world, alice);
  expect(await dustOf(world, alice)).toBe(1);
});
