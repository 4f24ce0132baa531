import type { Module } from "@/lib/core/module-api/module";
import * as installed from "./installed";

// This tells the core's types which ids, refusal codes, kinds and messages the modules declare.
declare module "@/lib/platform/base/manifests" {
  interface Registry {
    modules: (typeof installed)[keyof typeof installed];
  }
}

/** The core never imports this list. It receives it from `installModules` when the site opens. */
export const MODULES: readonly Module[] = Object.values(installed).sort((a, b) =>
  a.id.localeCompare(b.id),
);
