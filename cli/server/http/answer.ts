import type { IncomingMessage } from "node:http";
import { takeShortcut } from "@/lib/api/shortcuts";
import type { Site } from "@/lib/platform/site/site";
import type { Settings } from "../../settings/settings";
import type { Renderer } from "../pages/capture";
import { cacheFiles } from "../pages/file-cache";
import { Overloaded } from "../pages/queue";
import { Pages } from "../pages/serve-pages";
import { asksForBridge, sendBridge } from "./bridge-file";
import { defaultToSiteLanguage } from "./default-language";
import { createGate, followsAnAction } from "./gate";
import { observe } from "./observe";
import { needsDatabase, prepareOutageAnswer } from "./outage";
import { priorityOf } from "./priority";
import { watchProxy } from "./proxy-watch";
import { PUBLIC_FILES } from "./public-files";
import { builtRoutes, routeFinder } from "./route-patterns";
import { serveLive } from "./serve-live";
import { serveMetrics } from "./serve-metrics";
import type { SiteResponse } from "./site-response";

type Handler = (request: IncomingMessage, response: SiteResponse) => Promise<unknown>;

/**
 * Builds the handler for every request. It counts the request, passes it through the gate, then
 * either answers it directly or hands it to Next.js.
 */
export async function prepareAnswer(
  site: Site,
  settings: Settings,
  dev: boolean,
  next: Renderer,
): Promise<Handler> {
  const { database } = site;
  const routeOf = routeFinder(builtRoutes(dev));
  const admit = createGate(settings, dev, watchProxy(site, settings));
  const metrics = settings.metricsKey ? serveMetrics(site, settings.metricsKey) : undefined;
  const live = serveLive(site);
  const outageAnswer = await prepareOutageAnswer(site);
  const pages = new Pages(site, next);
  const sendFile = cacheFiles(site.db, next);

  return async (request, response) => {
    const startedMs = performance.now();
    const route = routeOf(request.url ?? "");
    observe(request, response, route.pattern, database);
    const isPartOfAction = followsAnAction(request);
    if (!(await admit(request, response))) return;
    defaultToSiteLanguage(site.db, request.headers);
    if (asksForBridge(request)) return sendBridge(response);
    if (metrics && route.pattern === "/metrics") return metrics(request, response);
    if (!database.isUp && needsDatabase(request, route)) {
      const { status, headers, body } = outageAnswer(request, response, route);
      return response.writeHead(status, headers).end(body);
    }
    if (route.pattern === "/api/live") return live(request, response);
    response.insteadOfFailure = () =>
      database.failedSince(startedMs) ? outageAnswer(request, response, route) : undefined;
    // The development server has no list of routes, and compiles each page at its first request.
    if (dev) return next(request, response);
    // Next.js would have a browser check these files again at every use.
    if (PUBLIC_FILES.has(route.pattern))
      response.setHeader("cache-control", "public, max-age=86400");
    const priority = isPartOfAction ? "urgent" : priorityOf(request, route);
    if (priority === "light" && (await sendFile(request, response))) return;
    if (priority === "urgent") pages.giveWayTo(response);
    if (priority !== "page")
      return takeShortcut(request, response, route.pattern) ?? next(request, response);
    return pages.serve(request, response, route.pattern).catch((error: unknown) => {
      if (!(error instanceof Overloaded)) throw error;
      const { status, headers, body } = outageAnswer(request, response, route, "busy");
      response.wasCrowdedOut = true;
      response.writeHead(status, headers).end(body);
    });
  };
}
