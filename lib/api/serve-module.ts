import type { ModuleId } from "@/lib/extension/module";
import { isModuleOn } from "@/lib/extension/switches";
import { currentSite } from "@/lib/site/site";
import { serve } from "./serve";

/** As `serve`, but while the module is off the path is as unknown as any other. */
export function serveModule(id: ModuleId, ...endpoints: Parameters<typeof serve>) {
  const [on, off] = [serve(...endpoints).GET, serve().GET];
  const handle: typeof on = (...call) => (isModuleOn(currentSite().db, id) ? on : off)(...call);
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle };
}
