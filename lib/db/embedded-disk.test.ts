import fs from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { log } from "@/lib/base/log";
import { rowsOf, scratchFolder } from "@/test/backups";
import { refusal } from "@/test/world";
import { openEmbedded } from "./embedded";

async function open() {
  const folder = path.join(scratchFolder(), "database");
  fs.cpSync(inject("embeddedFolder"), folder, { recursive: true });
  const { db, availability, close } = await openEmbedded(folder);
  onTestFinished(() => close().catch(() => {}));
  await rowsOf(db, "create table notes (body text)");
  const write = (rows = 1) =>
    db.transaction((tx) =>
      tx.execute(sql`insert into notes select md5(n::text) from generate_series(1, ${rows}) n`),
    );
  const count = () => db.transaction(async (tx) => (await rowsOf(tx, "select from notes")).length);
  return { db, folder, availability, write, count };
}

const leaveFree = (megabytes) =>
  vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: megabytes, bsize: 2 ** 20 });

test("a commit reaches the disk before it is acknowledged, and a read costs no flush", async () => {
  const { db, folder, write, count } = await open();
  const inodeOf = (name) => fs.statSync(path.join(folder, name)).ino;
  const { fsyncSync } = fs;
  const flushed = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    flushed.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  const [{ name }] = await rowsOf(db, "select pg_walfile_name(pg_current_wal_lsn()) as name");

  await write();
  expect(flushed.splice(0)).toEqual([inodeOf(`pg_wal/${name}`)]);
  await count();
  expect(flushed).toEqual([]);

  await rowsOf(db, "checkpoint");
  const [{ table }] = await rowsOf(db, "select pg_relation_filepath('notes') as table");
  const expected = [table, "global/pg_control", "pg_xact"].map(inodeOf);
  expect(flushed).toEqual(expect.arrayContaining(expected));
});

test("changes are refused while the disk is nearly full, and resume when it has room", async () => {
  const { availability, write, count } = await open();
  const [error, info] = ["error", "info"].map((level) => vi.spyOn(log, level).mockReturnValue());
  availability.guardSpace();
  await write();

  for (const megabytes of [12, 33]) {
    leaveFree(megabytes);
    await expect(write()).rejects.toEqual(refusal("disk_full"));
    expect([availability.isFull, await count()]).toEqual([true, 1]);
  }
  leaveFree(36);
  await write();
  expect([availability.isFull, await count()]).toEqual([false, 2]);
  expect(error.mock.calls).toEqual([[expect.stringContaining("nearly full"), { freeMb: 12 }]]);
  expect(info).toHaveBeenCalledOnce();
});

test("a change that would fill the disk is rolled back before the log runs out of room", async () => {
  const { availability, write, count } = await open();
  vi.spyOn(log, "error").mockReturnValue();
  availability.guardSpace();
  let megabytes = 40;
  vi.spyOn(fs, "statfsSync").mockImplementation(() => ({ bavail: megabytes--, bsize: 2 ** 20 }));

  await expect(write(50_000)).rejects.toEqual(refusal("disk_full"));
  leaveFree(100);
  await write();
  expect(await count()).toBe(1);
});
