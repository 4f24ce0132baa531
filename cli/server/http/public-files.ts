import { readdirSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";

const FOLDER = path.join(PACKAGE_ROOT, "public");

/** The addresses of the files in public/, which Next.js serves as they are. */
export const PUBLIC_FILES: ReadonlySet<string> = new Set(
  readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(FOLDER, path.join(parentPath, name)))
    .map((file) => `/${file.replaceAll(path.sep, "/")}`),
);

/** Whether an address is that of a file that the build made, or one from public/. */
export const isStaticFile = (address: string): boolean =>
  address.startsWith("/_next/static/") || PUBLIC_FILES.has(address);
