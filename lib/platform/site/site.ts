import type { Availability } from "@/lib/platform/db/availability";
import type { Context } from "@/lib/platform/db/context";
import type { LiveHub } from "@/lib/platform/db/live";
import type { DemoGame } from "./demo-game";

export interface BackupSettings {
  folder: string;
  /** 0 turns off automatic backups. */
  everyMinutes: number;
  /** How many regular backups to keep. If undefined, they are thinned by age. */
  keep: number | undefined;
}

export interface RegularBackups extends BackupSettings {
  last: { at: Date; bytes: number } | null;
  /** Set if the latest attempt failed. */
  failure: { at: Date; cause: string } | null;
}

/**
 * "silent": the proxy does not pass on the visitor's address. "untrusted": it does, but
 * `CLASSEUR_PROXIES` is not set to trust it.
 */
export type ProxyFault = "silent" | "untrusted";

/** The running site: what the CLI opens at start, and pages, actions and routes then use. */
export interface Site extends Context {
  live: LiveHub;
  database: Availability;
  demo: boolean;
  demoGame?: DemoGame;
  embedded: boolean;
  /** Set only with the embedded database, and not in the demo. */
  backups?: RegularBackups;
  /** Set while requests show that visitors cannot be told apart behind a proxy. */
  proxyFault?: ProxyFault | undefined;
  /** From `CLASSEUR_DISCORD_WEBHOOK`. A webhook that an admin saves takes its place. */
  discordWebhook?: string | undefined;
  secrets: { session: string; art: string };
}

/**
 * The header that holds the client's address. Our HTTP server sets it on every request, and
 * overwrites any value that the client sent.
 */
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
