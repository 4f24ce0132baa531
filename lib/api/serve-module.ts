import { isModuleOn } from "@/lib/core/module-api/switches";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { currentSite } from "@/lib/platform/site/site";
import { serve } from "./serve";

/** Like `serve`, but answers 404 while the module is off, as for any unknown path. */
export function serveModule(id: ModuleId, ...endpoints: Parameters<typeof serve>) {
  const [on, off] = [serve(...endpoints).GET, serve().GET];
  const handle: typeof on = (...call) => (isModuleOn(currentSite().db, id) ? on : off)(...call);
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle };
}
