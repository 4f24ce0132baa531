import { createServer } from "node:http";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { Site } from "@/lib/platform/site/site";
import { listeningUrl, type Settings } from "../../settings/settings";
import { prepareAnswer } from "./answer";
import { Drain } from "./drain";
import { SERVER_LIMITS } from "./limits";
import { listen } from "./listen";
import { SiteResponse } from "./site-response";

/**
 * Serves the site, and returns a function that stops it. Next.js runs in this process, because only
 * one process can open the embedded database.
 */
export async function serveSite(site: Site, settings: Settings, dev: boolean) {
  process.chdir(PACKAGE_ROOT);
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // The origin at which Next.js calls itself. Without it, Next.js would trust the Host header.
    __NEXT_PRIVATE_ORIGIN: listeningUrl(settings.host, settings.port),
  });
  const { default: next } = await import("next");
  const app = next({
    dev,
    dir: PACKAGE_ROOT,
    webpack: true,
    hostname: settings.host,
    port: settings.port,
  });
  await app.prepare();

  const answer = await prepareAnswer(site, settings, dev, app.getRequestHandler());
  const drain = new Drain();
  const server = createServer(
    { ...SERVER_LIMITS, ServerResponse: SiteResponse },
    (request, response) => drain.add(response, () => answer(request, response)),
  );
  await listen(server, settings);
  return () => drain.close(server);
}
