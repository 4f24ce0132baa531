import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { log } from "@/lib/platform/base/log";
import { seal, sealWith, unseal } from "@/lib/platform/base/sealing";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { keySourceOf } from "./sealing-key";

const startWith = (settings) => sealWith(keySourceOf(settings, "kept in the database"));

test("a sealed password opens after a restart or a new setting, but not on another machine", () => {
  const dataFolder = temporaryFolder();
  startWith({ dataFolder });
  const sealed = seal("hunter2");
  startWith({ dataFolder, sessionSecret: "s".repeat(32) });
  expect(unseal(sealed)).toBe("hunter2");
  startWith({ dataFolder: temporaryFolder() });
  expect(unseal(sealed)).toBeUndefined();
});

test("instances that share a database password need no file", () => {
  const [one, other] = [temporaryFolder(), temporaryFolder()];
  startWith({ dataFolder: one, databaseUrl: "postgres://site:pw@db/classeur" });
  const sealed = seal("hunter2");
  startWith({ dataFolder: other, databaseUrl: "postgres://site:pw@10.0.0.2:5432/classeur" });
  expect(unseal(sealed)).toBe("hunter2");
  expect(readdirSync(one)).toEqual([]);
});

test("with no password in its address, PostgreSQL's instances still agree, and write no file", () => {
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  const [one, other] = [temporaryFolder(), temporaryFolder()];
  const databaseUrl = "postgres://site@db/classeur";
  startWith({ dataFolder: one, databaseUrl });
  const sealed = seal("hunter2");
  expect(readdirSync(one)).toEqual([]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("AUTH_SECRET"));
  startWith({ dataFolder: other, databaseUrl });
  expect(unseal(sealed)).toBe("hunter2");
  startWith({ dataFolder: other, databaseUrl, sessionSecret: "s".repeat(32) });
  expect(unseal(sealed)).toBe("hunter2");
});
