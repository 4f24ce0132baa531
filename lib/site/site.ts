import type { Availability } from "@/lib/db/availability";
import type { Context } from "@/lib/db/context";
import type { LiveHub } from "@/lib/db/live";
import type { DemoGame } from "./demo-game";

/** The running site: what the CLI opens at start, and pages, actions and routes then use. */
export interface Site extends Context {
  live: LiveHub;
  database: Availability;
  demo: boolean;
  demoGame?: DemoGame;
  embedded: boolean;
  secrets: { session: string; art: string };
}

/** Set by our HTTP server on every request, whatever the client sent under that name. */
export const CLIENT_ADDRESS_HEADER = "x-classeur-client";

// On the global object, because the CLI and Next.js are separate bundles in one process.
const shared = globalThis as { classeurSite?: Site };

export function setCurrentSite(site: Site): void {
  shared.classeurSite = site;
}

export function currentSite(): Site {
  if (!shared.classeurSite) throw new Error('Start the site with "npm start", not "next start".');
  return shared.classeurSite;
}
