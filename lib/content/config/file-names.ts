import { z } from "zod";
import { CONFIG_FILES, type ConfigFile } from "@/lib/content/catalog/finding";

/**
 * A module's file is stored under its name with the extension. That distinguishes it from the
 * core files, which are stored without one, such as `cards`.
 */
export type ModuleFileName = `${string}.${"yml" | "json"}`;

export type FileKey = ConfigFile | ModuleFileName;

export type FileTexts = Partial<Record<ConfigFile, string>> & Record<ModuleFileName, string>;

export const isModuleFile = (key: string): key is ModuleFileName =>
  /^[a-z][a-z-]{0,60}\.(yml|json)$/.test(key);

export const fileNameOf = (key: FileKey): string => (isModuleFile(key) ? key : `${key}.yml`);

/** The core files, followed by every module file that one of `configs` has. */
export const filesIn = (...configs: object[]): FileKey[] => [
  ...CONFIG_FILES,
  ...[...new Set(configs.flatMap(Object.keys))].filter(isModuleFile).sort(),
];

export const fileKey = z.custom<FileKey>(
  (key) => typeof key === "string" && (isModuleFile(key) || CONFIG_FILES.some((is) => is === key)),
  "is not a file of the config",
);

export const textsSchema = (text: z.ZodString) => z.record(fileKey, text) as z.ZodType<FileTexts>;

/** Drops the modules' files, except those named in `kept`. The core files always stay. */
export const withOnly = (kept: readonly string[], files: FileTexts) =>
  Object.fromEntries(
    Object.entries(files).filter(([key]) => !isModuleFile(key) || kept.includes(key)),
  ) as typeof files;
