import type { Availability } from "@/lib/platform/db/availability";
import type { Context } from "@/lib/platform/db/context";
import type { LiveHub } from "@/lib/platform/db/live";
import type { DemoGame } from "./demo-game";

export interface BackupSettings {
  folder: string;
  /** 0 turns off the backups that nobody asked for. */
  everyMinutes: number;
  keep: number;
}

export interface RegularBackups extends BackupSettings {
  last: { at: Date; bytes: number } | null;
  /** Of the latest attempt. */
  failure: { at: Date; cause: string } | null;
}

/** The proxy does not say whom it relays; or it does, and `CLASSEUR_PROXIES` does not trust it. */
export type ProxyFault = "silent" | "untrusted";

/** The running site: what the CLI opens at start, and pages, actions and routes then use. */
export interface Site extends Context {
  live: LiveHub;
  database: Availability;
  demo: boolean;
  demoGame?: DemoGame;
  embedded: boolean;
  /** Only with the embedded database, outside the demo. */
  backups?: RegularBackups;
  /** Set while requests show that visitors cannot be told apart behind a proxy. */
  proxyFault?: ProxyFault | undefined;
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
