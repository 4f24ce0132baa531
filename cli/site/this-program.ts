import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { Program } from "@/lib/admin/backups/take-backup";
import { readMigrations } from "@/lib/platform/db/migrate";
import manifest from "@/package.json";

export const thisProgram = (): Program => ({
  version: manifest.version,
  migrations: readMigrations(path.join(PACKAGE_ROOT, "drizzle")),
});
