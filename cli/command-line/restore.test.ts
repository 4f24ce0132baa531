// @module-tag slow
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, inject, test, vi } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { checkBackupFile } from "@/lib/admin/backups/read-file";
import { contentOf, PROGRAM, RELEASED, rewritten, rowsOf, scratchFolder } from "@/test/backups";
import { describeOnPostgres, newPostgresUrl } from "@/test/world";
import { withCleanUp } from "../clean-up";
import { embeddedFolder, readSettings } from "../settings/settings";
import { connect, openSite } from "../site/open-site";
import * as program from "../site/this-program";
import { backUp } from "./backup";
import { restore } from "./restore";

function installation(DATABASE_URL) {
  const folder = scratchFolder();
  const settings = readSettings({ DATABASE_URL, CLASSEUR_DATA_DIR: path.join(folder, "data") });
  const using = (work) =>
    withCleanUp(async (cleanUp) => work((await connect(settings, cleanUp)).db));
  return { settings, folder, using, run: (query) => using((db) => rowsOf(db, query)) };
}

const OPEN = "select state, reason from deliveries where kind = 'item' order by position";
const [OLD_CASE, PENDING] = [{ reason: "interrupted" }, { state: "pending" }];

describeOnPostgres("into PostgreSQL", () => {
  test("a running site and the demo are refused, and a used one needs --replace", async () => {
    const { settings, using, run } = installation(await newPostgresUrl());
    await withCleanUp(async (cleanUp) => {
      await openSite(settings, cleanUp);
      await expect(restore(settings, RELEASED, { replace: true })).rejects.toThrow("stop it first");
    });
    await run("update site_values set value = 'demo' where name = 'purpose'");
    await expect(restore(settings, RELEASED, { replace: true })).rejects.toThrow(
      "belongs to the demo",
    );
    await run("update site_values set value = 'real' where name = 'purpose'");
    expect(await restore(settings, RELEASED, { dryRun: true })).toMatch(/is whole: 5,638 rows/);
    expect(await restore(settings, RELEASED)).toMatch(
      /^Restored 5,638 rows, as of .* UTC\.\n.*--hold-deliveries\.$/,
    );
    expect(await run(OPEN)).toMatchObject([OLD_CASE, PENDING]);

    await run("update deliveries set state = 'claimed' where kind = 'item' and state = 'pending'");
    const before = await using(contentOf);
    await expect(restore(settings, RELEASED)).rejects.toThrow("Add --replace");
    const told = await restore(settings, RELEASED, { replace: true });
    expect(told).toContain("/staff/deliveries: 1.");
    expect(await run(OPEN)).toMatchObject([OLD_CASE, { state: "uncertain", reason: "restored" }]);

    const kept = /kept at (.*)/.exec(told)[1];
    await restore(settings, kept, { replace: true, resumeDeliveries: true });
    expect(await using(contentOf)).toEqual(before);
  });

  test("what was open in a running site's backup goes to staff", async () => {
    const { settings, run } = installation(await newPostgresUrl());
    await restore(settings, await rewritten(RELEASED, ({ header }) => (header.running = true)));
    expect(await run(OPEN)).toMatchObject([OLD_CASE, { reason: "restored" }]);
    expect(
      await run("select from deliveries where kind = 'command' and state = 'pending'"),
    ).toEqual([]);
  });

  test("--hold-deliveries trusts neither a stopped site's backup nor the site replaced", async () => {
    const { settings, run } = installation(await newPostgresUrl());
    await restore(settings, RELEASED);
    await restore(settings, RELEASED, { replace: true, holdDeliveries: true });
    expect(await run(OPEN)).toMatchObject([OLD_CASE, { state: "uncertain", reason: "restored" }]);
  });

  test("a backup migrates nothing, and writes over nothing but a backup", async () => {
    const { settings, folder, using, run } = installation(await newPostgresUrl());
    const file = path.join(folder, "site.gz");
    await expect(backUp(settings, file)).rejects.toThrow("holds no site");
    await using((db) => loadBackup(db, { migrations: PROGRAM.migrations.slice(0, 4) }, RELEASED));
    await backUp(settings, file);
    expect(await backUp(settings, file)).toMatch(/^Backed up 5,638 rows/);

    const notes = path.join(folder, "notes.txt");
    writeFileSync(notes, "Mine");
    await expect(backUp(settings, notes)).rejects.toThrow("is not a Classeur backup");
    await expect(backUp(settings, folder)).rejects.toThrow("not a regular file");
    await expect(backUp(settings, `${folder}/no/site.gz`)).rejects.toThrow("folder does not exist");
    await run("insert into migrations (position) select generate_series(4, 999)");
    await expect(backUp(settings, file)).rejects.toThrow("newer Classeur");
    await expect(restore(settings, file, { replace: true })).rejects.toThrow("newer Classeur");
    expect(readFileSync(notes, "utf8")).toBe("Mine");
    expect(readdirSync(folder).sort()).toEqual(["notes.txt", "site.gz"]);
  });
});

test("an embedded database is backed up before an upgrade, and kept when unreadable", async () => {
  const { settings, using, run } = installation();
  const database = embeddedFolder(settings);
  cpSync(inject("embeddedFolder"), database, { recursive: true });
  await using((db) => loadBackup(db, PROGRAM, RELEASED));
  vi.spyOn(console, "error").mockImplementation(() => {});
  const next = { ...PROGRAM, migrations: [...PROGRAM.migrations, ["drop table wishes"]] };
  vi.spyOn(program, "thisProgram").mockReturnValueOnce(next);
  await withCleanUp((cleanUp) => openSite(settings, cleanUp));
  const [name] = readdirSync(settings.backups.folder);
  const beforeUpgrade = path.join(settings.backups.folder, name);
  expect(name).toMatch(/^before-upgrade-/);
  expect((await checkBackupFile(beforeUpgrade)).header.migrations).toBe(PROGRAM.migrations.length);

  // Downgrade to the older program, which cannot read the database that the newer one migrated.
  await expect(restore(settings, beforeUpgrade)).rejects.toThrow(/newer Classeur.*--replace/);
  const told = await restore(settings, beforeUpgrade, { replace: true });
  expect(existsSync(path.join(/kept at (.*)/.exec(told)[1], "PG_VERSION"))).toBe(true);
  expect(await run("select from wishes")).toHaveLength(1);
});
