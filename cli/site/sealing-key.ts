import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { log } from "@/lib/platform/base/log";
import type { KeySource } from "@/lib/platform/base/sealing";
import { newToken } from "@/lib/platform/base/tokens";
import type { Settings } from "../settings/settings";

type Given = Pick<Settings, "sessionSecret" | "databaseUrl" | "dataFolder">;

/**
 * Prefers a setting, which every instance shares and which outlives a container. The file in the
 * data folder is made only for the embedded database, and when there is something to seal. Beside
 * PostgreSQL that folder may be read-only, temporary or one of several, so `inDatabase` serves.
 */
export function keySourceOf(given: Given, inDatabase: string): KeySource {
  const { sessionSecret, databaseUrl, dataFolder } = given;
  const file = path.join(dataFolder, "passwords.key");
  const databasePassword = /^[^/]*\/\/[^:/]*:(.+)@/.exec(databaseUrl ?? "")?.[1];
  const outside = () =>
    [sessionSecret, databasePassword, existsSync(file) && readFileSync(file, "utf8").trim()].filter(
      (secret): secret is string => Boolean(secret),
    );
  function makeFile(): string {
    const secret = newToken();
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(file, secret, { mode: 0o600, flush: true });
    return secret;
  }
  function lastResort(): string {
    log.warn("Set AUTH_SECRET: without it, whoever has a backup can read the plugin's passwords.");
    return inDatabase;
  }
  return {
    known: () => [...outside(), inDatabase],
    current: () => outside()[0] ?? (databaseUrl ? lastResort() : makeFile()),
  };
}
