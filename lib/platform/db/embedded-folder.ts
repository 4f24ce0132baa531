import { existsSync } from "node:fs";

/** Where a replacement waits, whole, between the two renames that put it in place. */
export const successorOf = (folder: string): string => `${folder}.next`;

export const hasEmbedded = (folder: string): boolean =>
  existsSync(folder) || existsSync(successorOf(folder));
