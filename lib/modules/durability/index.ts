import type { Module } from "@/lib/core/module-api/module";
import { DURABILITY_FILE } from "./check-file";
import { DURABILITY_ROUTES } from "./protocol";

export const durability: Module = {
  id: "durability",
  adminPage: "/admin/durability",
  routes: DURABILITY_ROUTES,
  file: DURABILITY_FILE,
};
