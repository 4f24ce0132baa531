import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import {
  configRelease,
  MAX_SYNC_MEGABYTES,
  type ConfigRelease,
} from "@/lib/contracts/protocol/config-sync";
import {
  digestOf,
  PUSH_HEADERS,
  PUSH_PATH,
  PUSH_REFUSALS,
  pushSignature,
  type PushRefusal,
} from "@/lib/contracts/protocol/push-signature";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { StateFile } from "./state";

const MAX_SKEW_MS = 5 * MINUTE_MS;
const MAX_CONNECTIONS = 50;

interface Listening {
  host: string;
  port: number;
  key: string;
  state: StateFile;
  receive: (release: ConfigRelease) => void;
}

function isSame(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}

function parseRelease(body: Buffer): ConfigRelease | undefined {
  try {
    return configRelease.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

function pushTaker({ key, state, receive }: Listening) {
  let { lastPushMs } = state.current;
  // A wrong clock may have left `lastPushMs` in the future, which would block every push until
  // then.
  const distrustFuture = () => (lastPushMs = Math.min(lastPushMs, Date.now() + MAX_SKEW_MS));
  distrustFuture();
  return async (request: IncomingMessage): Promise<PushRefusal | undefined> => {
    if (request.method !== "POST" || request.url !== PUSH_PATH) return "not_found";
    const header = (name: keyof typeof PUSH_HEADERS) => String(request.headers[PUSH_HEADERS[name]]);
    const expected = pushSignature(digestOf(key), header("time"), header("digest"));
    if (!isSame(header("signature"), expected)) return "bad_signature";
    const sentMs = Number(header("time"));
    if (!(Math.abs(Date.now() - sentMs) <= MAX_SKEW_MS)) return "clock_skew";
    distrustFuture();
    // Each push must be later than the previous one, so that none can be replayed. The time is
    // saved, so this also holds across a restart.
    if (sentMs <= lastPushMs) return "replayed";
    lastPushMs = sentMs;
    await state.save({ lastPushMs });

    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += (chunk as Buffer).length;
      if (size > MAX_SYNC_MEGABYTES * 1024 * 1024) return "too_large";
      chunks.push(chunk as Buffer);
    }
    const body = Buffer.concat(chunks);
    if (digestOf(body) !== header("digest")) return "bad_signature";
    const release = parseRelease(body);
    if (!release) return "invalid_push";
    receive(release);
  };
}

/**
 * Listens for the site's config pushes. An answer only says that the push was received. Whether it
 * was applied is reported to the site afterwards.
 */
export async function listenForPushes(listening: Listening): Promise<Server> {
  const take = pushTaker(listening);
  const timeouts = { headersTimeout: 10_000, requestTimeout: MINUTE_MS };
  const server = createServer({ ...timeouts, connectionsCheckingInterval: 5000 });
  server.maxConnections = MAX_CONNECTIONS;
  server.on("request", (request, response) => {
    const answer = (status: number, code: string) => {
      request.resume();
      response.writeHead(status, { "content-type": "application/json" });
      response.end(JSON.stringify({ code }));
    };
    take(request).then(
      (refusal) => answer(refusal ? PUSH_REFUSALS[refusal] : 202, refusal ?? "accepted"),
      () => answer(500, "internal_error"),
    );
  });
  const { host, port } = listening;
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "the port is in use" : errorMessage(error);
    throw new OperatorError(`Cannot listen on ${host}:${port}: ${cause}. Change --listen.`);
  }
}
