import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { KeySource } from "@/lib/base/sealing";
import { newToken } from "@/lib/base/tokens";
import type { Settings } from "./settings";

type Given = Pick<Settings, "sessionSecret" | "databaseUrl" | "dataFolder">;

/**
 * Prefers a setting, which every instance shares and which outlives a container. The file in the
 * data folder is made only when there is no such setting and something to seal.
 */
export function keySourceOf({ sessionSecret, databaseUrl, dataFolder }: Given): KeySource {
  const file = path.join(dataFolder, "passwords.key");
  const databasePassword = /^[^/]*\/\/[^:/]*:(.+)@/.exec(databaseUrl ?? "")?.[1];
  const known = () =>
    [sessionSecret, databasePassword, existsSync(file) && readFileSync(file, "utf8").trim()].filter(
      (secret): secret is string => Boolean(secret),
    );
  function makeFile(): string {
    const secret = newToken();
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(file, secret, { mode: 0o600, flush: true });
    return secret;
  }
  return { known, current: () => known()[0] ?? makeFile() };
}
