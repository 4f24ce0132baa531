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
import { requirePlayer } from "@/lib/core/players/queries";
import { noteCall } from "@/lib/link/servers/contacts";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import type { Caller } from "@/lib/platform/db/run-once";
import { CLIENT_ADDRESS_HEADER, type Site } from "@/lib/platform/site/site";
import { jsonOf } from "./read-json";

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

export type Endpoint = [route: Route, run: (call: ApiCall) => Promise<unknown>];

/** A request, whether it came through Next.js or by a shortcut. */
export interface Incoming {
  header: (name: string) => string | undefined;
  /** The values of the path's variables. */
  path: object;
  query?: URLSearchParams;
  /** The body if it has already arrived, or else a function that reads it. */
  body: Buffer | ((maxMegabytes: number) => Promise<Buffer>);
  hungUp: AbortSignal;
}

async function authenticate(site: Site, { header }: Incoming) {
  const key = /^Bearer +(\S+)$/i.exec(header("authorization") ?? "")?.[1];
  const server = key ? await findServer(site.db, key) : null;
  if (key && server) {
    await noteCall(site, server.id);
    return { actor: server, keyHash: sha256(key) };
  }
  if (key && (await isRevokedKey(site.db, key))) throw keyRevoked();
  if (key) await spendAllowance(site, WRONG_KEYS, header(CLIENT_ADDRESS_HEADER) ?? "");
  const cause = key ? "This server key is unknown." : "Send Authorization: Bearer <server key>.";
  throw new Refusal("unauthenticated", cause);
}

const pathSchema = z.object({ uuid: uuidField.default("") });

async function readInput(site: Site, route: Route, incoming: Incoming, keyHash: string) {
  const { body, query = [], path } = incoming;
  if (!route.body) return { ...Object.fromEntries(query), ...path };
  if (typeof body !== "function") return jsonOf(body);
  const input = jsonOf(await body(route.maxMegabytes ?? 1));
  // A client can send its body very slowly, so its key may have been revoked in the meantime.
  await requireWorkingKey(site.db, keyHash);
  return input;
}

/** Checks the caller's key, runs the endpoint, and returns the JSON of its answer. */
export async function answerCall(site: Site, [route, run]: Endpoint, incoming: Incoming) {
  const { actor, keyHash } = await authenticate(site, incoming);
  const player = parseInput(pathSchema, incoming.path).uuid;
  // A POST needs no such check: its command refuses an unknown player when it locks them.
  if (player && route.method === "GET") await requirePlayer(site.db, player);
  const input = await readInput(site, route, incoming, keyHash);
  const answer = await run({
    site,
    caller: { actor, idempotencyKey: incoming.header("idempotency-key") ?? "" },
    player,
    hungUp: incoming.hungUp,
    catalog: await liveCatalog(site.db, site.now()),
    keyHash,
    input,
  });
  // Encoding drops undocumented fields, so that clients cannot come to rely on internal ones.
  return JSON.stringify(z.encode(route.answer, answer));
}
