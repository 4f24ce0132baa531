import { isModuleOn } from "@/lib/core/module-api/switches";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { currentSite } from "@/lib/platform/site/site";
import type { Endpoint } from "./answer-call";
import { serveWhile } from "./serve";

/** Like `serve`, but answers 404 while the module is off, as for any unknown path. */
export const serveModule = (id: ModuleId, ...endpoints: Endpoint[]) =>
  serveWhile(() => isModuleOn(currentSite().db, id), endpoints);
