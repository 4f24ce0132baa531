// @module-tag slow
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { log } from "@/lib/platform/base/log";
import { rowsOf, scratchFolder } from "@/test/backups";
import { refusal } from "@/test/world";
import { openEmbedded } from "./embedded";

function newFolder() {
  const folder = path.join(scratchFolder(), "database");
  fs.cpSync(inject("embeddedFolder"), folder, { recursive: true });
  return folder;
}

async function open(folder = newFolder()) {
  const { db, availability, close } = await openEmbedded(folder);
  onTestFinished(() => close().catch(() => {}));
  await rowsOf(db, "create table if not exists notes (body text)");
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

test("a log that cannot be written ends the process with the cause, and loses no commit", async () => {
  const folder = newFolder();
  const script = `
    import fs from "node:fs";
    import { openEmbedded } from "./lib/platform/db/embedded.ts";
    const { db } = await openEmbedded(process.argv[1]);
    await db.execute("create table notes as select 'kept' as body");
    const { writeSync } = fs;
    fs.writeSync = (file, ...rest) => {
      if (file <= 2) return writeSync(file, ...rest);
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    };
    await db.execute("insert into notes values ('lost')");`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--liftoff-only", "--import=tsx", "--input-type=module", "-e", script, folder],
    { encoding: "utf8", timeout: 100_000, killSignal: "SIGKILL" },
  );
  expect(stderr).toContain("The embedded database has stopped (no space left on device)");
  expect(status).toBe(1);
  expect(await (await open(folder)).count()).toBe(1);
});
