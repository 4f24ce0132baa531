import path from "node:path";
import { expect, test } from "vitest";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { readDemoSettings, readSettings } from "./settings";

const DEFAULTS = {
  port: 3000,
  host: "127.0.0.1",
  siteUrl: "http://127.0.0.1:3000",
  dataFolder: path.resolve("data"),
  configFolder: path.resolve("config"),
  backups: { everyMinutes: 360, folder: path.resolve("data/backups"), keep: undefined },
  databaseWaitSeconds: 10,
  logFormat: "text",
  logLevel: "info",
  demo: false,
};

test("unset and empty variables give the defaults", () => {
  expect(readSettings({})).toEqual(DEFAULTS);
  expect(readSettings({ PORT: "", DATABASE_URL: " ", CLASSEUR_SERVER_KEY: "" })).toEqual(DEFAULTS);
});

test.each([
  [{ PORT: " 8080 " }, { port: 8080, siteUrl: "http://127.0.0.1:8080" }],
  [{ CLASSEUR_HOST: "0.0.0.0" }, { host: "0.0.0.0", siteUrl: "http://127.0.0.1:3000" }],
  [{ CLASSEUR_HOST: "::1" }, { siteUrl: "http://[::1]:3000" }],
  [{ CLASSEUR_URL: "https://Cards.Example.org:443/" }, { siteUrl: "https://cards.example.org" }],
  [{ DATABASE_URL: "postgresql://u:p@db/cards" }, { databaseUrl: "postgresql://u:p@db/cards" }],
  [{ CLASSEUR_CONFIG_DIR: "mine" }, { configFolder: path.resolve("mine") }],
  [{ CLASSEUR_PROXIES: "0" }, { proxies: 0 }],
])("%o gives %o", (environment, settings) => {
  expect(readSettings(environment)).toMatchObject(settings);
});

test.each([
  ["PORT", "abc", "1 to 65535"],
  ["CLASSEUR_LOG_LEVEL", "loud", "error, warn, info, http, debug"],
  ["CLASSEUR_LOG_FORMAT", "xml", "text or json"],
  ["CLASSEUR_METRICS_KEY", "short", "16 to 200"],
  ["CLASSEUR_DATABASE_WAIT", "-1", "0 to 3600"],
  ["PORT", "0", "1 to 65535"],
  ["PORT", "65536", "1 to 65535"],
  ["PORT", "80.5", "whole number"],
  ["CLASSEUR_HOST", "localhost:3000", "no port"],
  ["CLASSEUR_URL", "cards.example.org", "https://"],
  ["CLASSEUR_URL", "ftp://example.org", "https://"],
  ["CLASSEUR_URL", "https://example.org/cards", "sub-path"],
  ["DATABASE_URL", "mysql://db/cards", "postgres://"],
  ["CLASSEUR_SERVER_KEY", "two words", "no space"],
  ["CLASSEUR_PROXIES", "-1", "0 to 10"],
  ["AUTH_SECRET", "short", "32"],
])("%s=%s is refused in one sentence", (name, value, cause) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(OperatorError);
  expect(read).toThrow(new RegExp(`^${name} .*${cause}.*\\.$`));
});

test.each(["DATABASE_URL", "CLASSEUR_SERVER_KEY", "AUTH_SECRET"])(
  "a bad %s is not quoted",
  (name) => {
    expect(() => readSettings({ [name]: "my hunter2" })).toThrow(/^(?!.*hunter2)/s);
  },
);

test("the demo ignores what could lead it to real data or expose it", () => {
  const settings = readDemoSettings({
    DATABASE_URL: "postgres://u:p@db/cards",
    CLASSEUR_HOST: "0.0.0.0",
    CLASSEUR_URL: "https://cards.example.org",
    CLASSEUR_CONFIG_DIR: "mine",
    CLASSEUR_SERVER_KEY: "a-real-key",
    AUTH_SECRET: "s".repeat(32),
  });
  expect(settings).toEqual({ ...DEFAULTS, dataFolder: path.resolve("data/demo"), demo: true });
});
