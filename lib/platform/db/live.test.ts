import { readFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { expect, inject, onTestFinished, test } from "vitest";
import { buy, codeOf, COW, list } from "@/test/economy";
import { createWorld, describeOnPostgres, ENGINES } from "@/test/world";
import { embeddedConnection } from "./embedded";
import { openLiveHub, signal } from "./live";
import { openPostgres } from "./postgres";

const emptyImage = async () => new Blob([await readFile(inject("embeddedImage"))]);

async function connect(engine, database = "postgres") {
  const connection =
    engine === "embedded"
      ? embeddedConnection(await PGlite.create({ loadDataDir: await emptyImage() }))
      : await openPostgres(inject("postgresUrl") + database);
  onTestFinished(() => connection.close());
  return connection;
}

/**
 * Returns a function that collects the signals sent so far. Signals arrive in order, so that
 * function sends one more and waits for it.
 */
async function listenTo(connection) {
  const hub = await openLiveHub(connection);
  const heard = [];
  const end = new Promise((resolve) => {
    hub.subscribe({ onSignal: (one) => (one.everything ? resolve() : heard.push(one)) });
  });
  return async () => {
    await connection.db.transaction((tx) => signal(tx, { everything: true }));
    await end;
    return heard;
  };
}

test.each(ENGINES)("only a commit signals, to any number of players, on %s", async (engine) => {
  const connection = await connect(engine);
  const heard = await listenTo(connection);
  const players = Array.from({ length: 500 }, () => crypto.randomUUID());

  const failing = connection.db.transaction(async (tx) => {
    await signal(tx, { players: ["rolled back"] });
    throw new Error("Failed later");
  });
  await expect(failing).rejects.toThrow("Failed later");
  await connection.db.transaction((tx) => signal(tx, { players }));

  expect((await heard()).flatMap((one) => one.players)).toEqual(players);
});

describeOnPostgres("another instance", () => {
  test("hears of a listing and its sale, and not of a refused purchase", async () => {
    const world = await createWorld();
    const [alice, bob] = [
      await world.join("Alice", { [COW]: 1 }),
      await world.join("Bob", { dust: 5 }),
    ];
    const poor = await world.join("Poor");
    const [{ name }] = await world.db.execute(sql`select current_database() as name`);
    const heard = await listenTo(await connect("postgres", name));

    const seen = await list(world, alice, COW, 5);
    expect(await codeOf(buy(world, poor, seen))).toBe("insufficient_balance");
    await buy(world, bob, seen);

    expect(await heard()).toEqual([
      { newListing: seen.listing },
      { closedListing: seen.listing },
      { players: [alice] },
    ]);
  });
});
