import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { currentSite, type Site } from "@/lib/platform/site/site";
import { NO_STORE, problemFor } from "./problem";

const WRITES: RateLimit = { name: "admin-write", max: 120, windowMs: MINUTE_MS };

export interface AdminCall {
  site: Site;
  actor: Actor;
  request: Request;
  params: Record<string, string | undefined>;
}

/**
 * A handler for the admin pages' downloads and uploads, which are too large for a server action.
 * What `run` returns is sent as JSON, unless it is a Response.
 */
export function adminRoute(run: (call: AdminCall) => Promise<unknown>) {
  return async (request: Request, context: { params: Promise<object> }): Promise<Response> => {
    try {
      const site = currentSite();
      const account = await requireAccount();
      const actor = accountActor(account);
      requireAdmin(actor);
      if (request.method !== "GET") await spendAllowance(site, WRITES, account.id);
      const answer = await run({ site, actor, request, params: { ...(await context.params) } });
      return answer instanceof Response ? answer : Response.json(answer, { headers: NO_STORE });
    } catch (error) {
      return problemFor(error, `${request.method} ${new URL(request.url).pathname}`);
    }
  };
}
