import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import {
  act,
  agreeTrade,
  expectSound,
  fill,
  order,
  sell,
  snapshot,
  stack,
  viaServer,
} from "@/test/economy";
import { onTwoInstances } from "@/test/outcomes";
import {
  cardsOf,
  createFarm,
  dust,
  dustOf,
  farm,
  give,
  killOf,
  open,
  paidTo,
  queuedFor,
  REWARDS,
  send,
} from "@/test/progression";
import { describeOnPostgres, ENGINES } from "@/test/world";
import { markRewardsSeen, unseenRewards } from "./earned";

const IDS = ["pig", "cow", "hen", "ram"];
const CARDS = IDS.map((id) => `card:${id}`);
const HOLOS = IDS.map((id) => `holo:${id}`);
const MILESTONES = ["milestone farm 25", "milestone farm 50", "milestone farm 75"];
const PLAIN = ["binder", "collection farm", ...MILESTONES];
const [HOLO, OBJECTIVE] = ["holo farm", "objective find 2026-07-15"];

async function dustAfterEach(world, player, assets) {
  const balances = [];
  for (const asset of assets) {
    await give(world, player, asset);
    balances.push(await dustOf(world, player));
  }
  return balances;
}

test.each(ENGINES)("each reward comes with the card that reaches it, once (%s)", async (engine) => {
  const world = await createFarm({}, engine);
  const alice = await world.join("Alice");
  expect(await dustAfterEach(world, alice, CARDS)).toEqual([1, 11, 111, 101_111]);
  expect(await dustAfterEach(world, alice, HOLOS)).toEqual([101_111, 101_111, 101_111, 111_111]);

  await give(world, alice, "card:ram", "holo:ram");
  await world.join("Alice", {}, alice);
  await greetPlayer(world, alice);
  expect(await dustOf(world, alice)).toBe(111_111);
  await expectSound(world);
});

test("cards added later bring no reward a second time", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice");
  await give(world, alice, ...HOLOS);
  const added = Array.from({ length: 13 }, (_, i) => `new${i}`);
  await world.publish(farm({ cards: cardsOf("farm", ...IDS, ...added) }));
  await give(world, alice, ...added.map((id) => `holo:${id}`));
  await greetPlayer(world, alice);
  expect(await dustOf(world, alice)).toBe(111_111);
});

describe("one card crosses everything at once, and once only", () => {
  const PIG = "holo:pig";
  const FOUND = [HOLO, OBJECTIVE];
  const WAYS = {
    pack: [FOUND, (world, me) => open(world, me, "pack:farm_pack")],
    booster: [FOUND, (world, me) => open(world, me, "booster:box")],
    shop: [
      [OBJECTIVE],
      (world, me) =>
        act(world, buyFromShop, me, { ...stack("card:pig"), currency: "dust", price: 10 }),
    ],
    trade: [FOUND, (world, me, other) => agreeTrade(world, other, me, [stack(PIG)])],
    purchase: [FOUND, (world, me, other) => sell(world, other, me, PIG, 20)],
    "order fill": [
      FOUND,
      async (world, me, other) => {
        await order(world, me, PIG, 20);
        await fill(world, other, PIG, 20);
      },
    ],
    deposit: [
      FOUND,
      async (world, me, other) => {
        await viaServer(world, withdraw, other, stack(PIG));
        await viaServer(world, deposit, me, stack(PIG));
      },
    ],
    grant: [[HOLO], (world, me) => give(world, me, PIG)],
    "another reward": [[HOLO, "objective hunt 2026-07-15"], (world, me) => send(world, killOf(me))],
  };

  test.each(Object.keys(WAYS))("by %s", async (way) => {
    const [more, gain] = WAYS[way];
    const world = await createFarm({
      config: { holo: { ...REWARDS.holo, chance: 100 }, trade: { countdown_seconds: 0 } },
      cards: cardsOf("farm", "pig"),
      objectives: {
        objectives: {
          find: { type: "DISCOVER", reward: dust(5) },
          hunt: { type: "KILL", reward: { commands: ["tcg givecard %player% pig 1 holo"] } },
        },
      },
    });
    const me = await world.join("Alice", { dust: 100 });
    const other = await world.join("Bob", { [PIG]: 2 });
    for (const time of ["first", "second"]) {
      await gain(world, me, other);
      expect(await paidTo(world, me), time).toEqual([...PLAIN, ...more].sort());
    }
  });
});

test("a collection's milestones replace the general ones, and {} leaves none", async () => {
  const world = await createFarm({
    groups: { farm: { milestones: { 33: dust(3), 34: dust(40) } }, sea: { milestones: {} } },
    cards: { ...cardsOf("farm", "pig", "cow", "hen"), ...cardsOf("sea", "cod", "eel") },
  });
  const alice = await world.join("Alice");
  const gains = ["card:cod", "card:eel", "card:pig", "card:cow", "card:hen"];
  expect(await dustAfterEach(world, alice, gains)).toEqual([0, 0, 3, 43, 100_043]);
});

test("secret cards neither help nor hinder, and the binder needs no event", async () => {
  const world = await createFarm({
    groups: { farm: {}, fair: { event: true }, attic: { completion: dust(7) } },
    cards: {
      ...cardsOf("farm", "pig"),
      ...cardsOf("fair", "mask"),
      ghost: { group: "farm", secret: true },
      bat: { group: "attic", secret: true },
    },
  });
  const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
  expect(await dustAfterEach(world, alice, ["holo:ghost", "holo:bat"])).toEqual([0, 0]);
  expect(await dustAfterEach(world, bob, ["card:pig", "holo:pig"])).toEqual([100_111, 110_111]);
});

describe.each([
  ["a join", (world, player) => world.join("Alice", {}, player)],
  ["a sign-in", greetPlayer],
])("rewards added after the fact, at %s", (_, arrive) => {
  test("wait for their own switch, and then come once", async () => {
    const off = { milestones: {}, binder_completion: { ...dust(100_000), enabled: false } };
    const world = await createFarm({ config: off });
    const alice = await world.join("Alice");
    await give(world, alice, ...CARDS);

    for (const [milestones_retroactive, binder, expected] of [
      [false, { enabled: true, retroactive: false }, 1000],
      [false, { enabled: false, retroactive: true }, 1000],
      [true, { enabled: true, retroactive: false }, 1111],
      [false, { enabled: true, retroactive: true }, 101_111],
      [true, { enabled: true, retroactive: true }, 101_111],
    ]) {
      const before = await dustOf(world, alice);
      const binder_completion = { ...dust(100_000), ...binder };
      await world.publish(farm({ config: { milestones_retroactive, binder_completion } }));
      await send(world, killOf(alice));
      expect(await dustOf(world, alice)).toBe(before);
      await arrive(world, alice);
      expect(await dustOf(world, alice)).toBe(expected);
    }
  });
});

test("a failure at any step of a reward undoes the gain too", async () => {
  const completion = { broadcast: true, commands: ["tcg givedust %player% 1000", "say hello"] };
  const world = await createFarm({
    groups: { farm: { completion } },
    cards: cardsOf("farm", "pig"),
  });
  const alice = await world.join("Alice");
  const before = await snapshot(world.db);
  for (const [table, check] of [
    ["rewards", "false"],
    ["deliveries", "false"],
    ["news", "false"],
    ["ledger_operations", "kind <> 'reward'"],
    ["balances", "amount < 1000"],
  ]) {
    await world.db.execute(sql.raw(`alter table ${table} add constraint broken check (${check})`));
    await expect(give(world, alice, "card:pig")).rejects.toThrow();
    await world.db.execute(sql.raw(`alter table ${table} drop constraint broken`));
    expect(await snapshot(world.db), table).toEqual(before);
  }
  await give(world, alice, "card:pig");
  expect(await dustOf(world, alice)).toBe(101_111);
});

test("a reward is celebrated until its owner has seen it", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice", { "card:pig": 1 });
  const bob = await world.join("Bob", { "card:pig": 1 });
  const [{ id }] = await unseenRewards(world.db, bob);
  const [{ id: alices }] = await unseenRewards(world.db, alice);
  await give(world, bob, "card:cow");
  await act(world, markRewardsSeen, bob, { ids: [id, alices] });
  expect(await unseenRewards(world.db, bob)).toMatchObject([
    { level: "50", gifts: [stack("dust", 10)] },
  ]);
  expect(await unseenRewards(world.db, alice)).toMatchObject([{ level: "25" }]);
});

describeOnPostgres("on two instances", () => {
  test("parallel gains lose no reward and double none", async () => {
    const completion = { commands: ["tcg givedust %player% 1000", "say hello"] };
    const world = await createFarm({
      // Turn off retroactive rewards, which would pay a reward lost in the race and so hide the
      // loss.
      config: { milestones_retroactive: false },
      groups: { farm: { completion } },
      objectives: { objectives: { hunt: { type: "KILL", amount: 8, reward: dust(1_000_000) } } },
    });
    const alice = await world.join("Alice");
    const ended = await onTwoInstances(world, 32, (instance, i) =>
      i % 3 === 2 ? send(instance, killOf(alice)) : give(instance, alice, HOLOS[i % 4]),
    );
    expect(ended).toEqual({ ok: 32 });
    expect(await dustOf(world, alice)).toBe(1_111_111);
    expect(await queuedFor(world, alice)).toEqual(["command say hello"]);
    await expectSound(world);
  });

  test("parallel joins and sign-ins catch up once", async () => {
    const world = await createFarm({
      config: { milestones: {}, binder_completion: { enabled: false } },
    });
    const alice = await world.join("Alice");
    await give(world, alice, ...CARDS);
    await world.publish(farm());
    await onTwoInstances(world, 12, (instance, i) =>
      i % 3 ? greetPlayer(instance, alice) : send(instance, killOf(alice, { type: "join" })),
    );
    expect(await paidTo(world, alice)).toEqual(PLAIN);
  });
});
