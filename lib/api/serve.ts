import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { uuidField } from "@/lib/contracts/protocol/fields";
import type { Route } from "@/lib/contracts/protocol/routes";
import {
  findServer,
  isRevokedKey,
  keyRevoked,
  requireWorkingKey,
} from "@/lib/core/auth/server-keys";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { requirePlayer } from "@/lib/core/players/queries";
import { noteCall } from "@/lib/link/servers/contacts";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import type { Caller } from "@/lib/platform/db/run-once";
import { CLIENT_ADDRESS_HEADER, currentSite, type Site } from "@/lib/platform/site/site";
import { NO_STORE, problemFor } from "./problem";
import { readJson } from "./read-json";

const WRONG_KEYS: RateLimit = { name: "server-key", max: 60, windowMs: MINUTE_MS };

export interface ApiCall {
  site: Site;
  catalog: Catalog;
  caller: Caller;
  /** The path's `{uuid}`; empty on a route that has none. */
  player: string;

  /** The JSON body, or a GET's query and path. Commands parse it themselves. */
  input: unknown;
  /** Aborted when the client hangs up. */
  hungUp: AbortSignal;
  /** The hash of the caller's key. A long poll checks the key again before it answers. */
  keyHash: string;
}

type Endpoint = [route: Route, run: (call: ApiCall) => Promise<unknown>];

export const endpoint = <Answer extends z.ZodType>(
  route: Route<Answer>,
  run: (call: ApiCall) => Promise<z.output<Answer>>,
): Endpoint => [route, run];

export const playerEndpoint = <Answer extends z.ZodType>(
  route: Route<Answer>,
  command: PlayerCommand<z.output<Answer>>,
) => endpoint(route, ({ site, caller, player, input }) => command(site, caller, player, input));

async function authenticate(site: Site, { headers }: Request) {
  const key = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  const server = key ? await findServer(site.db, key) : null;
  if (key && server) {
    await noteCall(site, server.id);
    return { actor: server, keyHash: sha256(key) };
  }
  if (key && (await isRevokedKey(site.db, key))) throw keyRevoked();
  if (key) await spendAllowance(site, WRONG_KEYS, headers.get(CLIENT_ADDRESS_HEADER) ?? "");
  const cause = key ? "This server key is unknown." : "Send Authorization: Bearer <server key>.";
  throw new Refusal("unauthenticated", cause);
}

const pathSchema = z.object({ uuid: uuidField.default("") });

/** Builds the handlers of one path. A method that has no endpoint gets a 405 problem document. */
export function serve(...endpoints: Endpoint[]) {
  async function handle(request: Request, context: { params: Promise<object> }) {
    const [route, run] = endpoints.find(([{ method }]) => method === request.method) ?? [];
    try {
      if (endpoints.length === 0) throw new Refusal("not_found", "There is no such route.");
      if (!route || !run)
        throw new Refusal("method_not_allowed", `This route takes no ${request.method}.`);
      const site = currentSite();
      const { actor, keyHash } = await authenticate(site, request);
      const path = { ...(await context.params) };
      const player = parseInput(pathSchema, path).uuid;
      // A POST needs no such check: its command refuses an unknown player when it locks them.
      if (player && route.method === "GET") await requirePlayer(site.db, player);
      const input = route.body
        ? await readJson(request, route.maxMegabytes)
        : { ...Object.fromEntries(new URL(request.url).searchParams), ...path };
      // A client can send its body very slowly, so its key may have been revoked in the meantime.
      if (route.body) await requireWorkingKey(site.db, keyHash);
      const answer = await run({
        site,
        caller: { actor, idempotencyKey: request.headers.get("idempotency-key") ?? "" },
        player,
        hungUp: request.signal,
        catalog: await liveCatalog(site.db),
        keyHash,
        input,
      });
      // Encoding drops undocumented fields, so that clients cannot come to rely on internal ones.
      return Response.json(z.encode(route.answer, answer), { headers: NO_STORE });
    } catch (error) {
      const response = problemFor(error, `${request.method} ${route?.path}`);
      if (response.status === 405)
        response.headers.set("allow", endpoints.map(([{ method }]) => method).join(", "));
      return response;
    }
  }
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle };
}
