import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { seal, sealWith, unseal } from "@/lib/base/sealing";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { keySourceOf } from "./sealing-key";

const startWith = (settings) => sealWith(keySourceOf(settings));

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
