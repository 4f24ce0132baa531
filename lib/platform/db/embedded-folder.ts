import { existsSync } from "node:fs";

/** Where `replaceEmbedded` keeps the complete new database until it renames it to `folder`. */
export const successorOf = (folder: string): string => `${folder}.next`;

export const hasEmbedded = (folder: string): boolean =>
  existsSync(folder) || existsSync(successorOf(folder));
