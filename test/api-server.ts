import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { importRoute } from "./route-files";

async function answer(incoming, signal) {
  const url = new URL(incoming.url, "http://site.test");
  const uuid = /\/players\/([^/]+)/.exec(url.pathname)?.[1];
  const address = uuid ? url.pathname.replace(uuid, "{uuid}") : url.pathname;
  const { method, headers } = incoming;
  const body = method === "GET" ? undefined : await buffer(incoming);
  const handlers = await importRoute(address.slice("/api/v1".length));
  const params = Promise.resolve(uuid ? { uuid } : {});
  return handlers[method](new Request(url, { method, headers, body, signal }), { params });
}

/**
 * Serves the current site's API over HTTP, without Next.js. To inject a fault, set `fault(path)` to
 * return "drop-request", "drop-answer" or "outage" (a 503 after the commit). While `isDown` is set,
 * every call gets a proxy's error page.
 */
export async function serveApi() {
  const underWay = new Set();
  const server = createServer((incoming, outgoing) => {
    const path = incoming.url.replace(/^\/api\/v1|\?.*/g, "");
    const fault = api.fault(path);
    if (fault === "drop-request") return outgoing.destroy();
    if (api.isDown) return outgoing.writeHead(502).end("<h1>Bad Gateway</h1>");
    const hangingUp = new AbortController();
    outgoing.on("close", () => hangingUp.abort());
    const serving = answer(incoming, hangingUp.signal)
      .then(async (response) => {
        if (fault === "drop-answer") return outgoing.destroy();
        if (fault === "outage") return outgoing.writeHead(503).end();
        outgoing.writeHead(response.status).end(await response.text());
      })
      .catch(() => outgoing.destroy())
      .finally(() => underWay.delete(serving));
    underWay.add(serving);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const api = {
    url: `http://127.0.0.1:${server.address().port}`,
    fault: () => undefined,
    isDown: false,
    /** Cuts the calls under way, and refuses new ones until `isDown` is cleared. */
    goDown() {
      api.isDown = true;
      server.closeAllConnections();
    },
    /** Injects the fault into the next call whose path matches `when`. */
    failOnce(fault, when) {
      api.fault = (path) => {
        if (!when.test(path)) return undefined;
        api.fault = () => undefined;
        return fault;
      };
    },
  };
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await Promise.all(underWay);
  });
  return api;
}
