import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

// This path is also right when the file is bundled, because bin/ and dist/ are at the same depth.
export const PACKAGE_ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..");

/** @param {string[]} parts */
export const inRoot = (...parts) => path.resolve(PACKAGE_ROOT, ...parts);

/** An installed package comes built, and has neither sources nor a lock file. */
export const isCheckout = () => existsSync(inRoot("package-lock.json"));
