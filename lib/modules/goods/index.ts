import type { Module } from "@/module-kit/site";
import { MANIFEST } from "./manifest";

export const goods: Module<typeof MANIFEST> = {
  ...MANIFEST,
};
