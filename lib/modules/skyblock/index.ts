import type { Module } from "@/module-kit/site";
import { SKYBLOCK_FILE } from "./file";
import { MANIFEST } from "./manifest";

export const skyblock: Module<typeof MANIFEST> = {
  ...MANIFEST,
  files: [SKYBLOCK_FILE],
};
