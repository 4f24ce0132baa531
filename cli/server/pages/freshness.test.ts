import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { startSession } from "@/lib/core/auth/sessions";
import { buy, COW, freeze, list, PIG, reverse, sell } from "@/test/economy";
import { createWorld, describeOnPostgres, ENGINES } from "@/test/world";
import { cachingOf } from "./cached-routes";
import { isCacheable, isStillTrue, lookUp, stampOf } from "./freshness";

const BINDER = cachingOf("/players/[name]/binder", "/players/aLICE/binder");
const MARKET = cachingOf("/market", "/market");

/** Alice owns the binder, Bob is looking, and Carol is neither. */
async function setUp(engine) {
  const world = await createWorld({ engine });
  const gifts = { [COW]: 3, dust: 500 };
  const players = {};
  for (const name of ["Alice", "Bob", "Carol"]) players[name] = await world.join(name, gifts);
  const token = await startSession(world, { player: players.Bob });
  const look = async (caching) => lookUp(world, await liveCatalog(world.db), token, caching);

  /** Notes a copy, and returns a function that tells whether it could still be used. */
  async function copyOf(caching) {
    // The horizon is shared with every database of the server, so other tests can hold it back.
    const isSettled = ({ revision }) => revision.lastWrite < revision.horizon;
    await expect.poll(async () => isSettled(await look(caching)), { timeout: 60_000 }).toBe(true);
    return noteCopy(caching);
  }
  async function noteCopy(caching) {
    const then = await look(caching);
    const copy = { horizon: then.revision.horizon, stamp: stampOf(caching, then), startedMs: 0 };
    return async (atMs = 0) => isStillTrue(copy, caching, await look(caching), atMs);
  }
  return { world, ...players, look, copyOf, noteCopy };
}

describe.each(ENGINES)("a copy of a page, on %s", { tags: ["slow"] }, (engine) => {
  test("of a binder ends with any change to its owner or viewer, signalled or not", async () => {
    const { world, Alice, Bob, Carol, copyOf } = await setUp(engine);
    const quietly = (query) => () => world.db.execute(query);
    const sale = await sell(world, Carol, Alice, COW, 10);
    const changes = {
      listing: () => list(world, Alice, COW, 10),
      reversal: () => reverse(world, sale.operation),
      "the viewer's new card": () => world.join("Bob", { [PIG]: 1 }, Bob),
      privacy: quietly(sql`update players set private = true where uuid = ${Alice}`),
      "a deleted row": quietly(sql`delete from discoveries where player = ${Alice}`),
      "a notice": quietly(
        sql`insert into notifications (player, kind, created_at) values (${Bob}, 'sold', now())`,
      ),
      "a freeze": () => freeze(world, Bob),
      "a name taken over": () => world.join("ALICE"),
      "a sign-out": quietly(sql`delete from sessions`),
    };
    for (const [name, change] of Object.entries(changes)) {
      const isTrue = await copyOf(BINDER);
      await world.join("Carol", { dust: 1 }, Carol);
      expect(await isTrue(), `before ${name}`).toBe(true);
      await change();
      expect(await isTrue(), `after ${name}`).toBe(false);
    }
  });

  test("of the market lasts a second, unless its viewer has dealt since", async () => {
    const { world, Alice, Bob, Carol, copyOf } = await setUp(engine);
    const own = await list(world, Bob, COW, 10);
    const isTrue = await copyOf(MARKET);
    await sell(world, Alice, Carol, COW, 10);
    expect([await isTrue(999), await isTrue(1000)]).toEqual([true, false]);
    await buy(world, Alice, own);
    expect(await isTrue()).toBe(false);
  });

  test("is not made for a search, a frozen player, an unknown name or a mirror", async () => {
    const { world, Bob, look } = await setUp(engine);
    const isMade = async (caching) => isCacheable(caching, await look(caching));
    expect([await isMade(MARKET), await isMade(BINDER)]).toEqual([true, true]);
    expect(await isMade(cachingOf("/market", "/market?q=cow"))).toBe(false);
    expect(await isMade(cachingOf("/players/[name]/binder", "/players/Dan/binder"))).toBe(false);
    await freeze(world, Bob);
    expect(await isMade(MARKET)).toBe(false);
    await world.db.execute(sql`insert into site_values values ('mode', 'mirror')`);
    expect(await isMade(BINDER)).toBe(false);
  });
});

describeOnPostgres("a copy of a binder", { tags: ["slow"] }, () => {
  test("ends with a change that began before it and was committed after it", async () => {
    const { world, Alice, Bob, noteCopy } = await setUp("postgres");
    const other = await world.otherInstance();
    const isTrue = await other.db.transaction(async (tx) => {
      await tx.execute(sql`update players set private = true where uuid = ${Alice}`);
      // This later transaction commits first, so the newest write is the same before and after.
      await world.join("Bob", { dust: 1 }, Bob);
      return noteCopy(BINDER);
    });
    expect(await isTrue()).toBe(false);
  });
});
