import type { Tone } from "@/components/servers/state";
import { linkOf, STANDING_TONES } from "@/components/servers/tones";
import type { ModuleConcern } from "@/lib/core/module-api/module";
import type { ServerRow } from "@/lib/link/servers/overview";
import { addMs, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { RegularBackups } from "@/lib/platform/site/site";

type ServerFault =
  | ("never" | "silent" | "troubled" | "checks" | "dataPack")
  | ("behind" | "edited" | "refused" | "failed");

type Subject =
  | { about: "setUp" | "deliveries" | "deposits" | "moduleDeposits" | "flags" | "discord" }
  | { about: `server.${ServerFault}`; name: string }
  | { about: `backups.${"failed" | "old"}` }
  | { about: "module"; text: string };

/** Something that needs an admin, and the page where it is mended. */
export type Concern = Subject & { tone: Tone; href: string; count?: number; since?: Date };

export interface SiteState {
  servers: readonly ServerRow[];
  undecided: { deliveries: number; deposits: number };
  /** The deposits that modules hold, each with its own page. */
  heldByModules?: readonly { href: string; count: number }[];
  ofModules?: readonly ModuleConcern[];
  flags: number;
  backups: RegularBackups | undefined;
  isDiscordDown: boolean;
}

function concernsOfServer(server: ServerRow, now: Date): Concern[] {
  const { id, name, contact, standing } = server;
  const concern = (fault: ServerFault, tone: Tone) =>
    ({ about: `server.${fault}`, name, tone, href: `/admin/servers#server-${id}` }) as const;
  const [link, tone] = linkOf(server, now);
  if (link === "revoked") return [];
  if (!contact) return [concern("never", tone)];
  // What a silent server last reported may no longer be true.
  if (link === "silent") return [{ ...concern(link, tone), since: contact.seenAt }];

  const { trouble, failedChecks = [], fileAccess, dataPack } = contact.status;
  const isUnchecked = !!trouble && trouble.code !== "check_failed";
  const hasFailedChecks = !isUnchecked && failedChecks.length > 0;
  const found: Concern[] = [];
  if (hasFailedChecks) found.push({ ...concern("checks", "bad"), count: failedChecks.length });
  else if (trouble) found.push(concern("troubled", tone));
  if (dataPack?.code === "outdated" || dataPack?.code === "failed")
    found.push(concern("dataPack", "warning"));
  if (fileAccess === "none" || standing === "applied" || standing === "unknown") return found;
  const config = concern(standing === "waiting" ? "behind" : standing, STANDING_TONES[standing]);
  const href = standing === "edited" ? `/admin/servers/${id}/edits` : config.href;
  return [...found, { ...config, href }];
}

function concernsOfBackups(backups: RegularBackups | undefined, now: Date): Concern[] {
  // With PostgreSQL, or with regular backups turned off, the owner makes their own.
  if (!backups || backups.everyMinutes === 0) return [];
  const { failure, last, everyMinutes } = backups;
  const href = "/admin/team#backups";
  if (failure) return [{ about: "backups.failed", tone: "bad", href, since: failure.at }];
  const isOld = last && addMs(last.at, everyMinutes * MINUTE_MS + HOUR_MS) < now;
  return isOld ? [{ about: "backups.old", tone: "warning", href, since: last.at }] : [];
}

const URGENCY: readonly Tone[] = ["bad", "warning", "waiting"];

/** The most urgent come first. */
export function concernsOf(state: SiteState, now: Date): Concern[] {
  const { servers, undecided, heldByModules = [], ofModules = [], flags } = state;
  const isSetUp = servers.some(({ contact, revokedAt }) => contact && !revokedAt);
  const counted: Concern[] = [
    {
      about: "deliveries",
      tone: "warning",
      href: "/staff/deliveries",
      count: undecided.deliveries,
    },
    { about: "deposits", tone: "warning", href: "/staff/deliveries", count: undecided.deposits },
    ...heldByModules.map(
      ({ href, count }) => ({ about: "moduleDeposits", tone: "warning", href, count }) as const,
    ),
    { about: "flags", tone: "warning", href: "/staff/flags", count: flags },
  ];
  const concerns = [
    ...(isSetUp ? servers.flatMap((server) => concernsOfServer(server, now)) : []),
    ...concernsOfBackups(state.backups, now),
    ...ofModules.map(({ tone, text, href }) => ({ about: "module", tone, text, href }) as const),
    ...counted.filter(({ count }) => count),
  ];
  if (state.isDiscordDown)
    concerns.push({ about: "discord", tone: "warning", href: "/admin/discord" });
  concerns.sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));
  return isSetUp
    ? concerns
    : [{ about: "setUp", tone: "waiting", href: "/admin/servers" }, ...concerns];
}
