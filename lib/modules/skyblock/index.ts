import type { Module } from "@/module-kit/site";
import { MANIFEST } from "./manifest";

export const skyblock: Module<typeof MANIFEST> = {
  ...MANIFEST,
};
