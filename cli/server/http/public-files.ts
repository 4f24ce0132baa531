import { readdirSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";

function filesIn(folder: string): string[] {
  return readdirSync(path.join(PACKAGE_ROOT, "public", folder), { withFileTypes: true }).flatMap(
    (entry) => {
      const address = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(address) : [address];
    },
  );
}

/** The addresses of the files in public/, which Next.js serves as they are. */
export const PUBLIC_FILES: ReadonlySet<string> = new Set(filesIn(""));
