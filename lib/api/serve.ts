import type { z } from "zod";
import type { Route } from "@/lib/contracts/protocol/routes";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { Refusal } from "@/lib/platform/base/refusal";
import { currentSite } from "@/lib/platform/site/site";
import { answerCall, type ApiCall, type Endpoint } from "./answer-call";
import { JSON_HEADERS, problemFor } from "./problem";
import { readBody } from "./read-json";
import { addShortcut } from "./shortcuts";

export const endpoint = <Answer extends z.ZodType>(
  route: Route<Answer>,
  run: (call: ApiCall) => Promise<z.output<Answer>>,
): Endpoint => [route, run];

export const playerEndpoint = <Answer extends z.ZodType>(
  route: Route<Answer>,
  command: PlayerCommand<z.output<Answer>>,
) => endpoint(route, ({ site, caller, player, input }) => command(site, caller, player, input));

/**
 * Builds the handlers of one path. A method that has no endpoint gets a 405 problem document. While
 * `exists` returns false, the path answers 404, as any unknown path does.
 */
export function serveWhile(exists: () => boolean, endpoints: Endpoint[]) {
  for (const one of endpoints) addShortcut(one, exists);

  async function handle(request: Request, context: { params: Promise<object> }) {
    const found = endpoints.find(([{ method }]) => method === request.method);
    try {
      if (!exists()) throw new Refusal("not_found", "There is no such route.");
      if (!found) throw new Refusal("method_not_allowed", `This route takes no ${request.method}.`);
      const answer = await answerCall(currentSite(), found, {
        header: (name) => request.headers.get(name) ?? undefined,
        path: { ...(await context.params) },
        query: new URL(request.url).searchParams,
        body: (maxMegabytes) => readBody(request, maxMegabytes),
        hungUp: request.signal,
      });
      return new Response(answer, { headers: JSON_HEADERS });
    } catch (error) {
      const response = problemFor(error, `${request.method} ${found?.[0].path}`);
      if (response.status === 405)
        response.headers.set("allow", endpoints.map(([{ method }]) => method).join(", "));
      return response;
    }
  }
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle };
}

export const serve = (...endpoints: Endpoint[]) =>
  serveWhile(() => endpoints.length > 0, endpoints);
