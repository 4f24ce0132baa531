// @module-tag slow
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { listItem } from "@/lib/features/market/list-item";
import { createWorld, ENGINES } from "@/test/world";
import { ALWAYS_RECOUNTED, censusOf, renewCensus } from "./census";

const PIG = "card:nature_pig";

test.each(ENGINES)("copies are counted wherever they are, on %s", async (engine) => {
  const world = await createWorld({ engine });
  expect(await censusOf(world, PIG)).toEqual({ copies: 0, firstFinder: null });
  const alice = await world.join("Alice", { [PIG]: 3 });
  world.advance(1000);
  const bob = await world.join("Bob", { [PIG]: 2, "holo:nature_pig": 1 });
  await listItem(world, world.asPlayer(alice), alice, {
    asset: PIG,
    amount: 3,
    price: 9,
    currency: "dust",
  });
  // Alice withdrew four more, and Bob's two were among them.
  await world.db.execute(sql`
    insert into balances (player, place, asset_id, amount)
    values (${alice}, 'game', ${assetIdOf(PIG)}, 4), (${bob}, 'game', ${assetIdOf(PIG)}, -2)`);
  expect(await censusOf(world, PIG)).toEqual({ copies: 7, firstFinder: alice });
  expect(await censusOf(world, "holo:nature_pig")).toEqual({ copies: 1, firstFinder: bob });
});

test("nobody is first among players who share the earliest date", async () => {
  const world = await createWorld();
  for (const name of ["Alice", "Bob"]) await world.join(name, { [PIG]: 1 });
  expect(await censusOf(world, PIG)).toEqual({ copies: 2, firstFinder: null });
});

test("a mirror counts the plugin's copies, and not the site's", async () => {
  const world = await createWorld();
  await world.join("Alice", { [PIG]: 3 });
  const bob = await world.join("Bob");
  await world.db.execute(sql`insert into site_values (name, value) values ('mode', 'mirror')`);
  await world.db.execute(sql`
    insert into mirrored_cards (player, asset_id, copies, discovered_at)
    values (${bob}, ${assetIdOf(PIG)}, 8, now())`);
  expect(await censusOf(world, PIG)).toEqual({ copies: 8, firstFinder: bob });
});

test("a large site is counted by its job alone, once the last count is old", async () => {
  const world = await createWorld();
  await world.join("Alice", { [PIG]: 1 });
  await world.db.execute(sql`
    with crowd as (
      insert into players (uuid, name, named_at, created_at)
      select gen_random_uuid(), 'P' || n, now(), now()
      from generate_series(1, ${ALWAYS_RECOUNTED}::int) as n returning uuid)
    insert into discoveries select uuid, ${assetIdOf(PIG)}, now() from crowd`);
  await renewCensus(world);
  await world.join("Bob", { [PIG]: 1 });
  await renewCensus(world);
  expect(await censusOf(world, PIG)).toMatchObject({ copies: 1 });
  world.advance(60_000);
  expect(await censusOf(world, PIG)).toMatchObject({ copies: 1 });
  await renewCensus(world);
  expect(await censusOf(world, PIG)).toMatchObject({ copies: 2 });
});
