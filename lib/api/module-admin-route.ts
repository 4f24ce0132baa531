import { isModuleOn } from "@/lib/core/module-api/switches";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { currentSite } from "@/lib/platform/site/site";
import { adminRoute } from "./admin-route";
import { serve } from "./serve";

/** Like `adminRoute`, but answers 404 to everyone while the module is off. */
export function moduleAdminRoute(id: ModuleId, run: Parameters<typeof adminRoute>[0]) {
  const [on, off] = [adminRoute(run), serve().GET];
  const handle: typeof on = (...call) => (isModuleOn(currentSite().db, id) ? on : off)(...call);
  return handle;
}
