import type { IncomingMessage, ServerResponse } from "node:http";
import type { Listener } from "@/lib/api/live/listener";
import { LiveStreams } from "@/lib/api/live/live-streams";
import { streamRight } from "@/lib/api/live/stream-right";
import { problemFor } from "@/lib/api/problem";
import { liveCatalog } from "@/lib/content/config/versions";
import { findViewer } from "@/lib/core/auth/sessions";
import { mayBrowse } from "@/lib/core/players/visibility";
import { Refusal } from "@/lib/platform/base/refusal";
import { CLIENT_ADDRESS_HEADER, type Site } from "@/lib/platform/site/site";
import { sessionTokenIn } from "../pages/request-headers";
import { sendProblem } from "./send-problem";

const MAX_TOPICS = 10;
const MAX_AUCTIONS = 60;

const HEADERS = {
  "content-type": "text/event-stream",
  // These two keep compression and proxies from buffering events.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
  connection: "close",
};

function readTime(name: string, text: unknown): number | undefined {
  if (typeof text !== "string") return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Refusal("invalid_input", `${name} must be a number of milliseconds since 1970.`);
}

function readIds(name: string, asked: URLSearchParams): number[] {
  const ids = asked.getAll(name).slice(0, MAX_AUCTIONS);
  if (ids.every((id) => /^\d{1,15}$/.test(id))) return ids.map(Number);
  throw new Refusal("invalid_input", `${name} must be the number of an auction.`);
}

async function listenerOf(site: Site, { url = "", headers }: IncomingMessage): Promise<Listener> {
  const token = await sessionTokenIn(site, headers);
  const viewer = token ? await findViewer(site, token) : null;
  if (!mayBrowse(await liveCatalog(site.db), viewer))
    throw new Refusal("unauthenticated", "Sign in first.");
  const player = viewer?.player?.uuid;
  const asked = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  // A browser that reconnects by itself repeats its first address, and adds this header.
  const resumedMs = readTime("Last-Event-ID", headers["last-event-id"]);
  return {
    key: player ?? viewer?.account?.id ?? String(headers[CLIENT_ADDRESS_HEADER]),
    isVisitor: !viewer,
    player,
    market: asked.has("market"),
    topics: asked.getAll("module").slice(0, MAX_TOPICS),
    auctions: readIds("auction", asked),
    bidsOf: readIds("bids", asked)[0],
    servers: asked.has("servers") && Boolean(viewer?.account),
    right: streamRight(site, viewer, token),
    sinceMs: resumedMs ?? readTime("since", asked.get("since")),
    pageSinceMs: resumedMs ?? readTime("pageSince", asked.get("pageSince")),
  };
}

/**
 * Serves /api/live. A write through Next.js costs about ten times as much as a write to the socket,
 * and each deal is written to every open market page.
 */
export function serveLive(site: Site) {
  const streams = new LiveStreams(site);

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { method, socket } = request;
    if (method !== "GET") {
      response.setHeader("allow", "GET");
      return sendProblem(response, 405, "method_not_allowed", `This route takes no ${method}.`);
    }
    try {
      const listener = await listenerOf(site, request);
      if (!socket.writable) return;
      if (response.socket !== socket)
        throw new Refusal("invalid_input", "A stream cannot be pipelined behind another request.");
      streams.open(listener, () => {
        // The body is not cut into chunks, and ends with the connection. So the same bytes can be
        // written straight to every socket.
        response.removeHeader("transfer-encoding");
        response.writeHead(200, HEADERS).flushHeaders();
        return socket;
      });
    } catch (error) {
      const problem = problemFor(error, "opening a live stream");
      response.writeHead(problem.status, Object.fromEntries(problem.headers));
      response.end(await problem.text());
    }
  };
}
