import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { Program } from "@/lib/backups/take-backup";
import { readMigrations } from "@/lib/db/migrate";
import manifest from "@/package.json";

export const thisProgram = (): Program => ({
  version: manifest.version,
  migrations: readMigrations(path.join(PACKAGE_ROOT, "drizzle")),
});
