import { existsSync, mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import type { Release } from "../release";
import type { Saves } from "./saves";

const OLD_FOLDERS = new Map([
  ["minecraft:overworld", { inside: "", suffix: "" }],
  ["minecraft:the_nether", { inside: "DIM-1", suffix: "_nether" }],
  ["minecraft:the_end", { inside: "DIM1", suffix: "_the_end" }],
]);

const folderOf = (dimension: string) => `dimensions/${dimension.replace(":", "/")}`;

/** What Paper adds to the level's name, to name the world of a dimension. */
export const worldSuffixOf = (dimension: string): string =>
  OLD_FOLDERS.get(dimension)?.suffix ?? `_${dimension.replace(":", "_")}`;

/**
 * The folder of a dimension's region files. Before 26.1, Paper keeps each dimension in a world of
 * its own. The first start on a later version moves the files.
 */
export function openRegionFolder(dimension: string, { folder }: Saves, release: Release): string {
  const root = release.paper ? folder + worldSuffixOf(dimension) : folder;
  const old = path.join(root, OLD_FOLDERS.get(dimension)?.inside ?? folderOf(dimension), "region");
  if (!release.since("26.1")) return old;
  const current = path.join(folder, folderOf(dimension), "region");
  if (existsSync(old) && !existsSync(current)) {
    mkdirSync(path.dirname(current), { recursive: true });
    renameSync(old, current);
  }
  return current;
}
