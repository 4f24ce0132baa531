import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { log } from "@/lib/platform/base/log";
import type { KeySource } from "@/lib/platform/base/sealing";
import { newToken } from "@/lib/platform/base/tokens";
import type { Settings } from "../settings/settings";

type Given = Pick<Settings, "sessionSecret" | "databaseUrl" | "dataFolder">;

/**
 * Chooses the secret that encrypts stored passwords. AUTH_SECRET or the database's password comes
 * first, because every instance shares a setting and it outlives a container. Next is
 * `passwords.key`, which is created on first use, for the embedded database only. With PostgreSQL,
 * the data folder may be read-only, temporary or one of several, so the last resort is
 * `inDatabase`.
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
