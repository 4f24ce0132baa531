import type { Module } from "@/module-kit/site";
import { GOODS_FILE } from "./file";
import { MANIFEST } from "./manifest";

export const goods: Module<typeof MANIFEST> = {
  ...MANIFEST,
  files: [GOODS_FILE],
};
