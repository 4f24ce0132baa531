// @module-tag slow
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { findImage } from "@/lib/core/art/images";
import { artImages } from "@/lib/core/art/tables";
import { signInWithLink } from "@/lib/core/auth/login-links";
import { signInWithPassword } from "@/lib/core/auth/password-sign-in";
import { findServer } from "@/lib/core/auth/server-keys";
import { findViewer } from "@/lib/core/auth/sessions";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { deposit } from "@/lib/link/game-commands/custody";
import { describePlayer } from "@/lib/link/game-commands/describe-player";
import { OPERATOR } from "@/lib/platform/base/actor";
import { siteValues } from "@/lib/platform/db/tables";
import { loginToken, PASSWORD } from "@/test/accounts";
import { contentOf, PROGRAM, RELEASED, rewritten, rowsOf, scratchFolder } from "@/test/backups";
import { COW } from "@/test/economy";
import { createDatabase, createWorld, describeOnPostgres, SERVER_KEY } from "@/test/world";
import { loadBackup } from "./load-backup";
import { checkBackupFile, readBackupFile } from "./read-file";
import { takeBackup } from "./take-backup";

const released = JSON.parse(readFileSync(RELEASED.replace(".gz", ".json"), "utf8"));

async function backupOf(db) {
  const file = path.join(scratchFolder(), "site.gz");
  await takeBackup(db, PROGRAM, file);
  return file;
}

const rulesOf = (db) =>
  rowsOf(
    db,
    `select indexdef as rule from pg_indexes where schemaname = 'public'
     union all select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
     union all select pg_get_triggerdef(oid) || tgenabled::text from pg_trigger where not tgisinternal
     order by rule`,
  );

test("the release's site is migrated, goes to PostgreSQL and back unchanged, and is used", async () => {
  const world = await createWorld({ engine: "embedded" });
  const rules = await rulesOf(world.db);
  await loadBackup(world.db, PROGRAM, RELEASED);
  expect(await rulesOf(world.db)).toEqual(rules);
  const awkward = "\\.\n\\N\t'); drop table players; --\r\né😀\\.";
  await world.db.insert(siteValues).values({ name: "awkward", value: awkward });
  await world.db
    .insert(artImages)
    .values(
      ["a", "b"].map((hash) => ({ hash, png: randomBytes(700_000), uploadedAt: world.now() })),
    );
  await rowsOf(world.db, "update counters set value = value / 3 + 0.1");
  await rowsOf(
    world.db,
    "insert into event_sequences select id, 'run', 0, '{[0,5),[7,9)}' from game_servers",
  );
  const content = await contentOf(world.db);

  const middle = await createDatabase();
  // The owner's PostgreSQL server may be set to print dates and floats in an unusual format.
  await rowsOf(
    middle.db,
    "select set_config('datestyle', 'SQL, DMY', false), set_config('extra_float_digits', '-5', false), set_config('timezone', 'Asia/Kolkata', false)",
  );
  await loadBackup(middle.db, PROGRAM, await backupOf(world.db));
  expect(await contentOf(middle.db)).toEqual(content);
  const { db } = await createDatabase("embedded");
  await loadBackup(db, PROGRAM, await backupOf(middle.db));
  expect(await contentOf(db)).toEqual(content);

  const site = { ...world, db, server: await findServer(db, SERVER_KEY) };
  for (const player of released.players)
    expect(await describePlayer(db, player.uuid)).toMatchObject(player);
  expect((await liveCatalog(db)).cards.size).toBe(98);
  expect((await findImage(db, released.image)).toString("latin1", 1, 4)).toBe("PNG");
  const owner = await signInWithPassword(site, {
    name: "Sim_Owner",
    password: PASSWORD,
    address: "",
  });
  expect((await findViewer(site, owner)).account.role).toBe("admin");
  const { uuid } = released.players[1];
  const session = await signInWithLink(site, await loginToken(site, uuid));
  expect((await findViewer(site, session)).player.uuid).toBe(uuid);
  const caller = { actor: site.server, idempotencyKey: "after the move" };
  const brought = await deposit(site, caller, uuid, { withdrawal: released.withdrawal, amount: 3 });
  expect(brought).toEqual({ credited: 2, held: 1 });
  const { files } = await latestVersion(db);
  const changed = { files: { ...files, groups: `${files.groups}# Three\n` }, note: "" };
  expect(await publishConfig(site, OPERATOR, changed)).toMatchObject({ version: 3 });
  expect(await checkLedger(db)).toEqual({ ok: true, faults: [] });
});

test("migrating keeps every row of the release's tables, and a later migration sees them", async () => {
  const { db } = await createDatabase();
  const later = ["create table named (name text)", "insert into named select name from players"];
  await loadBackup(db, { ...PROGRAM, migrations: [...PROGRAM.migrations, later] }, RELEASED);
  const content = await contentOf(db);
  expect(content.named).toMatch(/^31:/);
  await readBackupFile(RELEASED, async (_, blocks) => {
    for await (const { table, rows } of blocks)
      expect(parseInt(content[table]), table).toBeGreaterThanOrEqual(rows);
  });
});

test("a backup is private, has every table of ours and no other's, and a restore spares those", async () => {
  const { db } = await createWorld();
  const ours = Object.keys(await contentOf(db)).sort();
  await rowsOf(db, "create table forum_posts as select 'Hello' as title");
  const file = await backupOf(db);
  const { header } = await checkBackupFile(file);
  const names = [...header.tables.map(({ name }) => name), ...Object.keys(header.sequences)];
  expect(names.sort()).toEqual(ours);
  expect(readdirSync(path.dirname(file))).toEqual(["site.gz"]);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);

  await loadBackup(db, PROGRAM, file);
  expect(await rowsOf(db, "select * from forum_posts")).toEqual([{ title: "Hello" }]);
});

test("a whole file with wrong content changes nothing", async () => {
  const world = await createWorld();
  await world.join("Alice", { [COW]: 1 });
  const before = await contentOf(world.db);
  const attack = 'players"; drop table balances; --';
  const orphan = `${crypto.randomUUID()}\tvault\t1\t5\n`;
  for (const [edit, cause] of [
    [({ header }) => (header.migrations = 999), /newer Classeur \(0\.1\.0\): upgrade/],
    [({ header }) => (header.demo = true), /a backup of the demo/],
    [({ header }) => (header.tables[0].columns[0] = attack), /not Classeur's own/],
    [({ add }) => add(attack, "1\n"), /a table that it does not list/],
    [({ add }) => add("revoked_keys", "a\n\\.\ndrop table balances;\n"), /cannot be read/],
    [({ add }) => add("assets", "not a number\tdust\n"), /invalid input syntax/],
    [({ add }) => add("balances", orphan), /balances_player_players_uuid_fk/],
  ]) {
    await expect(loadBackup(world.db, PROGRAM, await rewritten(RELEASED, edit))).rejects.toThrow(
      cause,
    );
  }
  expect(await contentOf(world.db)).toEqual(before);
});

describeOnPostgres("while another instance writes", () => {
  test("a backup is of one instant", async () => {
    const world = await createWorld();
    const other = await world.otherInstance();
    let isWriting = true;
    let joined = 0;
    const writing = (async () => {
      while (isWriting) await world.join(`Player${++joined}`, { [COW]: 2 });
    })();
    await expect.poll(() => joined, { timeout: 60_000 }).toBeGreaterThan(2);
    const file = await backupOf(other.db);
    isWriting = false;
    await writing;

    expect((await checkBackupFile(file)).header.running).toBe(true);
    const { db } = await createDatabase();
    await loadBackup(db, PROGRAM, file);
    expect((await contentOf(db)).players).not.toMatch(/^0:/);
    expect(await checkLedger(db)).toEqual({ ok: true, faults: [] });
  });
});
