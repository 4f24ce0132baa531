// @module-tag slow
import { cpSync, readdirSync, renameSync, truncateSync } from "node:fs";
import path from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { rowsOf, scratchFolder } from "@/test/backups";
import { openEmbedded } from "./embedded";
import { checkpointBeyond, tablesToVacuum, vacuum } from "./upkeep";

async function open(prepare = () => {}) {
  const folder = path.join(scratchFolder(), "database");
  cpSync(inject("embeddedFolder"), folder, { recursive: true });
  prepare(folder);
  const connection = await openEmbedded(folder);
  onTestFinished(() => connection.close());
  return { db: connection.db, folder };
}

test("a restore killed between its two renames is finished at the next opening", async () => {
  const { db, folder } = await open((folder) => renameSync(folder, `${folder}.next`));
  expect(readdirSync(path.dirname(folder))).toEqual(["database"]);
  expect(await rowsOf(db, "select from migrations")).not.toHaveLength(0);
});

test("a database that has lost its log is refused, with the way out", async () => {
  const opening = open((folder) => {
    const log = path.join(folder, "pg_wal");
    for (const name of readdirSync(log)) if (name.length === 24) truncateSync(path.join(log, name));
  });
  await expect(opening).rejects.toThrow(/cannot be opened.*classeur restore FILE --replace/);
});

test("upkeep keeps a busy table and the log from growing", async () => {
  const { db, folder } = await open();
  await rowsOf(
    db,
    "create table busy as select n, repeat('x', 1900) from generate_series(1, 300) n",
  );
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    await rowsOf(db, "update busy set n = n + 1");
    await rowsOf(db, "select pg_switch_wal()");
    const due = await tablesToVacuum(db, "changed");
    expect(due).toContainEqual({ schema: "public", name: "busy" });
    for (const table of due) await vacuum(db, table);
    await checkpointBeyond(db, 2 ** 20);
    sizes.push(Number((await rowsOf(db, "select pg_relation_size('busy') as size"))[0].size));
  }
  expect(Math.max(...sizes)).toBeLessThan(sizes[0] * 1.1);
  expect(await tablesToVacuum(db, "changed")).toEqual([]);
  const segments = readdirSync(path.join(folder, "pg_wal")).filter((name) => name.length === 24);
  expect(segments.length).toBeLessThanOrEqual(5);

  for (const table of await tablesToVacuum(db, "all")) await vacuum(db, table);
  const untouched =
    "select relname from pg_stat_user_tables where last_vacuum is null or last_analyze is null";
  expect(await rowsOf(db, untouched)).toEqual([]);
});
