import { expect, test } from "vitest";
import { readConfigOptions } from "./config";

const accepts = (reply, options) =>
  readConfigOptions({ reloadCommand: "/cards reload", ...options }).reload.accepts(reply);

test.each([
  ["", true],
  ["Reloaded 120 cards with 0 errors", true],
  ["Errors: 0", true],
  ["Configuration rechargée, aucune erreur.", true],
  ["Loaded the Terror collection", true],
  ["Reloaded with 10 errors", false],
  ["Erreur dans cards.yml", false],
  ["Échec du rechargement", false],
  ["Unknown or incomplete command, see below for errorcards reload<--[HERE]", false],
  ['Unknown command. Type "/help" for help.', false],
  ["Incorrect argument for command", false],
  ["Error executing: cards reload (java.lang.NullPointerException)", false],
])("by default, the reply %j is a success: %s", (reply, expected) => {
  expect(accepts(reply)).toBe(expected);
});

test("the owner's patterns replace the default one", () => {
  expect(accepts("1 error ignored", { reloadFailure: "^fatal" })).toBe(true);
  expect(accepts("FATAL", { reloadFailure: "^fatal" })).toBe(false);
  expect(accepts("Done, 1 error ignored", { reloadSuccess: "^done" })).toBe(true);
  expect(accepts("", { reloadSuccess: "^done" })).toBe(false);
});

test("options are read as people write them", () => {
  const given = { listen: "[::1]:8765", configDir: ".\\plugins\\Cards\\", configFiles: "none" };
  expect(readConfigOptions({ ...given, reloadCommand: "/cards reload" })).toMatchObject({
    listen: { host: "::1", port: 8765 },
    folder: "plugins/Cards",
    allowedFiles: [],
    reload: { command: "cards reload" },
  });
});

test.each([
  [{ listen: "8765" }, "--listen"],
  [{ listen: "localhost:70000" }, "--listen"],
  [{ configDir: "plugins/../../other" }, "--config-dir"],
  [{ configDir: "C:\\server" }, "--config-dir"],
  [{ configFiles: "cards.yml,../ops.json" }, "--config-files"],
  [{ keepBackups: "0" }, "--keep-backups"],
  [{ reloadCommand: "a\nb" }, "--reload-command"],
  [{ reloadCommand: "a", reloadFailure: "(" }, "--reload-failure"],
  [{ reloadSuccess: "done" }, "--reload-command"],
])("%j is refused by name", (options, flag) => {
  expect(() => readConfigOptions(options)).toThrow(flag);
});
