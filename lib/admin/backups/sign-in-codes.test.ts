// @module-tag slow
import path from "node:path";
import { expect, test } from "vitest";
import { signInWithCode } from "@/lib/core/auth/code-sign-in";
import { createLoginLink } from "@/lib/core/auth/login-links";
import { PROGRAM, scratchFolder } from "@/test/backups";
import { outcomes } from "@/test/outcomes";
import { createDatabase, createWorld } from "@/test/world";
import { loadBackup } from "./load-backup";
import { takeBackup } from "./take-backup";

test("a restored site knows its live codes, its spent ones and its guessers", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice");
  const ask = async () => (await createLoginLink(world, world.server, alice)).code;
  const [spent, live] = [await ask(), await ask()];
  const type = (site, code, address) => outcomes([signInWithCode(site, { code, address })]);
  await type(world, spent, "192.0.2.1");
  for (let guess = 0; guess < 10; guess++) await type(world, "0000-0000", "192.0.2.2");

  const file = path.join(scratchFolder(), "site.gz");
  await takeBackup(world.db, PROGRAM, file);
  const restored = { ...world, db: (await createDatabase()).db };
  await loadBackup(restored.db, PROGRAM, file);

  expect(await type(restored, spent, "192.0.2.1")).toEqual({ wrong_code: 1 });
  expect(await type(restored, live, "192.0.2.2")).toEqual({ rate_limited: 1 });
  expect(await type(restored, live, "192.0.2.1")).toEqual({ ok: 1 });
});
