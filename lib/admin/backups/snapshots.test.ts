// @module-tag slow
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { artImages } from "@/lib/core/art/tables";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { openEmbedded } from "@/lib/platform/db/embedded";
import { keepInstant } from "@/lib/platform/db/embedded-snapshot";
import { diskFull } from "@/lib/platform/db/faults";
import { contentOf, PROGRAM, RELEASED, rowsOf, scratchFolder } from "@/test/backups";
import { COW, expectSound, HOUR, NO_LIMITS, sell } from "@/test/economy";
import { createDatabase, createWorld } from "@/test/world";
import { causeOf } from "./causes";
import { loadBackup } from "./load-backup";
import { takeBackup } from "./take-backup";

async function setUp() {
  const world = await createWorld({ engine: "embedded", settings: NO_LIMITS });
  const alice = await world.join("Alice", { [COW]: 500 });
  const bob = await world.join("Bob", { dust: 5000 });
  const folder = scratchFolder();
  async function backUp(circumstances, name = "site.gz") {
    const file = path.join(folder, name);
    await takeBackup(world.db, PROGRAM, file, { sharesConnection: true, ...circumstances });
    return file;
  }
  return { world, folder, backUp, purchase: () => sell(world, alice, bob, COW, 10) };
}

async function restored(file) {
  const { db } = await createDatabase("embedded");
  await loadBackup(db, PROGRAM, file);
  return { db };
}

const leftovers = (db) =>
  rowsOf(
    db,
    `select nspname as name from pg_namespace where nspname like 'classeur%'
     union all select tgname from pg_trigger where tgname = 'save_row'`,
  );

test("purchases complete between every two blocks, and the backup holds none of them", async () => {
  const { world, backUp, purchase } = await setUp();
  await purchase();
  await refreshLeaderboards(world);
  const before = await contentOf(world.db);
  let purchases = 0;
  // The backup waits for this function, so each purchase ends while the backup is under way.
  async function onProgress() {
    await purchase();
    await world.join(`Player${++purchases}`, { dust: 1 });
    world.advance(HOUR);
    await refreshLeaderboards(world);
  }
  const copy = await restored(await backUp({ onProgress }));

  expect(purchases).toBeGreaterThan(10);
  expect(await contentOf(copy.db)).toEqual(before);
  await expectSound(copy);
  await expectSound(world);
  expect(await leftovers(world.db)).toEqual([]);
});

test("rows that are rewritten, deleted and vacuumed meanwhile are backed up as they were", async () => {
  const { world, backUp } = await setUp();
  const { db } = world;
  await loadBackup(db, PROGRAM, RELEASED);
  await rowsOf(db, "update counters set value = value / 3 + 0.1");
  await rowsOf(
    db,
    `insert into site_values select 'v' || n, repeat(e'(a,"b")\\\\N\\t\\né ', n % 9) || n
     from generate_series(1, 20000) as n`,
  );
  const images = ["a", "b", "c"].map((hash) => ({ hash, png: randomBytes(400_000) }));
  await db.insert(artImages).values(images.map((one) => ({ ...one, uploadedAt: world.now() })));
  const before = await contentOf(db);
  const everyTable = await rowsOf(
    db,
    `select relname, attname from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum = relnatts
       and not attisdropped and attgenerated = '' and attidentity = ''
       and not exists (select from pg_trigger where tgrelid = pg_class.oid and tgname = 'append_only')`,
  );

  let step = 0;
  async function onProgress() {
    const some = `hashtext(name) % 20 = ${++step} and name like 'v%'`;
    await rowsOf(db, `update site_values set value = 'changed' where ${some}`);
    await rowsOf(db, `delete from site_values where ${some.replace("= ", "= -")}`);
    const undone = db.transaction(async (tx) => {
      await rowsOf(tx, `delete from site_values where name like 'v${step}%'`);
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    await rowsOf(db, `insert into site_values values ('new${step}', '')`);
    if (step === 1) {
      for (const { relname, attname } of everyTable.filter((one) => one.relname !== "site_values"))
        await rowsOf(db, `update "${relname}" set "${attname}" = "${attname}"`);
      await rowsOf(db, "delete from art_images where hash <> 'b'");
    }
    await rowsOf(db, "vacuum (freeze) site_values, art_images, balances");
  }
  const copy = await restored(await backUp({ onProgress }));
  expect(await contentOf(copy.db)).toEqual(before);
});

test("a second backup waits for the first, and has its own instant", async () => {
  const { world, backUp, purchase } = await setUp();
  const before = await contentOf(world.db);
  let second;
  async function onProgress() {
    second ??= backUp({}, "second.gz");
    await purchase();
  }
  const first = await backUp({ onProgress });
  const later = await second;
  expect(await contentOf((await restored(first)).db)).toEqual(before);
  expect(await contentOf((await restored(later)).db)).toEqual(await contentOf(world.db));
});

test("a stop, a filling disk or a rewritten table ends it, and leaves nothing behind", async () => {
  const { world, folder, backUp, purchase } = await setUp();
  const stop = new AbortController();
  const mishaps = {
    stopped: () => stop.abort(new Error("stopped")),
    "a table was rewritten meanwhile": () => rowsOf(world.db, "vacuum full players"),
    "the disk is full": () =>
      vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 39, bsize: 2 ** 20 }),
  };
  for (const [cause, onProgress] of Object.entries(mishaps)) {
    const stopping = cause === "stopped" ? stop.signal : undefined;
    expect(await backUp({ stopping, onProgress }).catch(causeOf)).toBe(cause);
    expect([fs.readdirSync(folder), await leftovers(world.db)]).toEqual([[], []]);
    await purchase();
  }
});

test("a database that refuses changes for lack of space is still backed up", async () => {
  const { world, backUp } = await setUp();
  const { session } = world.db._;
  vi.spyOn(session, "transaction").mockRejectedValueOnce(diskFull());
  vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 30, bsize: 2 ** 20 });
  const file = await backUp();
  vi.restoreAllMocks();
  expect(await contentOf((await restored(file)).db)).toEqual(await contentOf(world.db));
});

test("what a killed backup left in the database is removed at the next start", async () => {
  const folder = path.join(scratchFolder(), "database");
  const first = await openEmbedded(folder);
  await rowsOf(first.db, "create table things (name text)");
  await first.db.transaction((tx) => keepInstant(first.db, tx, ["things"]));
  expect(await leftovers(first.db)).toHaveLength(2);
  await first.close();
  const second = await openEmbedded(folder);
  expect(await leftovers(second.db).finally(() => second.close())).toEqual([]);
});
