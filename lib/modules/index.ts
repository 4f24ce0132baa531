import type { Module } from "@/lib/core/module-api/module";
import { bingo } from "./bingo";
import { durability } from "./durability";

/** The one place that lists the modules. The core gets them through `installModules`. */
export const MODULES: readonly Module[] = [bingo, durability];
