import type { Module } from "@/module-kit/site";
import { DURABILITY_FILE } from "./check-file";
import { MANIFEST } from "./manifest";
import { DURABILITY_ROUTES } from "./protocol";

export const durability: Module<typeof MANIFEST> = {
  ...MANIFEST,
  pages: [{ href: "/admin/durability", menu: "admin" }],
  routes: DURABILITY_ROUTES,
  files: [DURABILITY_FILE],
};
