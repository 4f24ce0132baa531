import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkConfig, writeSchemas } from "./config-commands";

function setUp() {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-check-"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    log.mockRestore();
    process.exitCode = undefined;
  });
  return { folder, printed: () => log.mock.calls.flat() };
}

test("check speaks the language asked for, and fails on an error", async () => {
  const { folder, printed } = setUp();
  writeFileSync(path.join(folder, "groups.yml"), "farm:\n\tname: Ferme");
  writeFileSync(path.join(folder, "cards.yml"), "pig: { group: farm }");
  await checkConfig(folder, { lang: "fr" });
  expect(printed()).toEqual([
    expect.stringMatching(/^groups.yml:2:1 error: .*tabulation/),
    expect.stringMatching(/^Erreurs.: 1\. Avertissements.: 0\.$/),
  ]);
  expect(process.exitCode).toBe(1);
});

test("schema makes its folder, and says so when it cannot", async () => {
  const target = path.join(setUp().folder, "schemas");
  await writeSchemas(target, {});
  const file = path.join(target, "cards.schema.json");
  expect(readdirSync(target)).toHaveLength(7);
  expect(JSON.parse(readFileSync(file, "utf8")).title).toBe("Classeur cards.yml");
  await expect(writeSchemas(file, {})).rejects.toThrow("Cannot write to");
});
