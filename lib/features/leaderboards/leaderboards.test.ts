import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { onTwoInstances } from "@/test/outcomes";
import { BEDROCK, cardsOf, createFarm, farm, give, killOf, open, send } from "@/test/progression";
import { describeOnPostgres, ENGINES } from "@/test/world";
import { ranksOf, readLeaderboard } from "./queries";
import { refreshLeaderboards } from "./refresh";

const FILES = {
  config: { dust: { pack_chance: { LEGENDARY: 0 }, recycle_value: { LEGENDARY: 1 } } },
  groups: { farm: {}, sea: {}, sky: {} },
  cards: {
    ...cardsOf("farm", "pig", "cow"),
    ...cardsOf("sea", "cod"),
    dragon: { group: "sky", rarity: "LEGENDARY" },
    ghost: { group: "farm", rarity: "LEGENDARY", secret: true },
  },
  boosters: { net: { cards: 2, collections: ["sea"] } },
};

function refresh(world) {
  world.advance(300_000);
  return refreshLeaderboards(world);
}

async function board(world, name) {
  const { rows } = await readLeaderboard(world.db, name, 1);
  return rows.map((row) => `${row.collection ?? row.rank} ${row.name} ${row.score}`);
}

test.each(ENGINES)("each board ranks its own figure, secrets aside (%s)", async (engine) => {
  const world = await createFarm(FILES, engine);
  const alice = await world.join("Alice", { "card:pig": 9, "holo:ghost": 1, "holo:dragon": 1 });
  await world.join(".Name", { "holo:pig": 1, "holo:cow": 1 }, BEDROCK);
  await world.join("Idle");
  await open(world, BEDROCK, "pack:sea_pack", 2);
  await open(world, BEDROCK, "booster:net");
  await refresh(world);

  expect(await board(world, "cards")).toEqual(["1 .Name 3", "2 Alice 2"]);
  expect(await board(world, "legendaries")).toEqual(["1 Alice 1"]);
  expect(await board(world, "holos")).toEqual(["1 .Name 2", "2 Alice 1"]);
  expect(await board(world, "packs")).toEqual(["1 .Name 3"]);
  expect(await board(world, "firsts")).toEqual(["farm .Name 2", "sea .Name 1", "sky Alice 1"]);
  const ranks = (await ranksOf(world.db, alice)).map((row) => `${row.board} ${row.rank}`);
  expect(ranks.sort()).toEqual(["cards 2", "holos 2", "legendaries 1"]);
});

test("a tie and a first stay with who got there first, through renames and new cards", async () => {
  const world = await createFarm(FILES);
  const late = await world.join("Late", { "card:pig": 1 }, BEDROCK);
  world.advance(1000);
  const early = await world.join("Early", { "card:pig": 1, "card:cow": 1 });
  world.advance(1000);
  await give(world, late, "card:cow");
  world.advance(1000);
  await world.join("Renamed", { "card:pig": 1 }, early);
  await world.join("Early", {}, late);
  await refresh(world);
  expect(await board(world, "cards")).toEqual(["1 Renamed 2", "2 Early 2"]);

  await world.publish(farm({ ...FILES, cards: { ...FILES.cards, ...cardsOf("farm", "hen") } }));
  await give(world, late, "card:hen");
  await refresh(world);
  expect((await readLeaderboard(world.db, "firsts", 1)).rows).toMatchObject([{ uuid: early }]);
});

test("pages hold every tied player once, in the same order at each refresh", async () => {
  const hunt = { type: "KILL", reward: { commands: ["tcg givecard %player% pig"] } };
  const world = await createFarm({ objectives: { objectives: { hunt } } });
  const players = Array.from({ length: 101 }, () => crypto.randomUUID());
  await send(world, ...players.map((player) => killOf(player)));
  async function pages() {
    await refresh(world);
    return Promise.all([1, 2, 3, 4].map((page) => readLeaderboard(world.db, "cards", page)));
  }

  const first = await pages();
  const rows = first.flatMap((page) => page.rows);
  expect(first.map((page) => page.rows.length)).toEqual([50, 50, 1, 0]);
  expect(first[0].pages).toBe(3);
  expect(rows.map(({ rank }) => rank)).toEqual(players.map((_, i) => i + 1));
  expect(rows.map(({ uuid }) => uuid).sort()).toEqual(players.toSorted());
  expect(await ranksOf(world.db, rows[77].uuid)).toEqual([{ board: "cards", rank: 78, score: 1 }]);
  await give(world, rows[0].uuid, "card:pig");
  expect((await pages()).flatMap((page) => page.rows)).toEqual(rows);
});

test("boards change only when a refresh is due, and say when that was", async () => {
  const world = await createFarm({ config: { leaderboards: { refresh_seconds: 60 } } });
  const read = () => readLeaderboard(world.db, "cards", 1);
  expect(await read()).toEqual({ rows: [], pages: 0, refreshedAt: null });
  const start = world.now();
  await refreshLeaderboards(world);
  await world.join("Alice", { "card:pig": 1 });

  world.advance(59_999);
  await refreshLeaderboards(world);
  expect(await read()).toEqual({ rows: [], pages: 0, refreshedAt: start });
  world.advance(1);
  await refreshLeaderboards(world);
  expect(await read()).toMatchObject({ rows: [{ name: "Alice" }], refreshedAt: world.now() });
});

describeOnPostgres("on two instances", () => {
  test("a due refresh is done once", async () => {
    const world = await createFarm();
    await world.join("Alice", { "card:pig": 1 });
    // The serial column numbers each row that is written, so an extra refresh would skip a number.
    await world.db.execute(sql`alter table standings add column written serial`);
    for (const written of [1, 2]) {
      world.advance(300_000);
      expect(await onTwoInstances(world, 8, refreshLeaderboards)).toEqual({ ok: 8 });
      expect([...(await world.db.execute(sql`select written from standings`))]).toEqual([
        { written },
      ]);
    }
  });
});
