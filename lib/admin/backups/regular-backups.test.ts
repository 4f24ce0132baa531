import { readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { PROGRAM, scratchFolder } from "@/test/backups";
import { createWorld } from "@/test/world";
import { checkBackupFile } from "./read-file";
import { backUpIfDue } from "./regular-backups";

const at = (time) => `regular-2026-07-15T${time}-00.000Z.gz`;

async function setUp() {
  const world = await createWorld();
  const folder = path.join(scratchFolder(), "backups");
  const started = () => ({ folder, everyMinutes: 60, keep: 2, last: null, failure: null });
  async function after(minutes, backups = started(), stopping = undefined) {
    world.advance(minutes * MINUTE_MS);
    await backUpIfDue(world, PROGRAM, backups, stopping);
    return backups;
  }
  return { world, folder, after, started, files: () => readdirSync(folder).sort() };
}

test("they begin with the first player, keep their pace across restarts, and rotate", async () => {
  const { world, folder, after, started, files } = await setUp();
  expect(await after(0)).toMatchObject({ last: null, failure: null });
  await world.join("Alice");
  expect((await after(0, { ...started(), everyMinutes: 0 })).last).toBeNull();
  const { last } = await after(0);
  expect((await after(59)).last).toEqual(last);
  expect(files()).toEqual([at("12-00")]);

  const others = ["mine.gz", "regular-2099-01-01T00-00-00.000Z.gz"];
  for (const name of [...others, `${at("12-30")}.0123abcd.partial`])
    writeFileSync(path.join(folder, name), "");
  await after(1);
  await after(300);
  expect(files()).toEqual([...others, at("13-00"), at("18-00")].sort());
  expect((await checkBackupFile(path.join(folder, at("18-00")))).header.running).toBe(true);
});

test("a failure is shown and tried again, and a shutdown leaves no half of one", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { world, folder, after, files } = await setUp();
  await world.join("Alice");
  writeFileSync(folder, "");
  const backups = await after(0);
  expect(backups.failure).toEqual({ at: world.now(), cause: "its folder is a file" });
  rmSync(folder);
  expect((await after(9, backups)).last).toBeNull();
  expect(await after(1, backups)).toMatchObject({ last: { at: world.now() }, failure: null });

  expect((await after(60, backups, AbortSignal.abort())).failure).toBeNull();
  expect(files()).toEqual([at("12-10")]);
});

test("with no number to keep, they are thinned by age", async () => {
  const { world, after, started, files } = await setUp();
  await world.join("Alice");
  for (const minutes of [0, 60, 60, 60, 60, 60])
    await after(minutes, { ...started(), keep: undefined });
  expect(files()).toEqual(["12-00", "14-00", "15-00", "16-00", "17-00"].map(at));
});
