import { z } from "zod";
import type { ConfigReport, EditMark } from "@/lib/contracts/protocol/config-sync";
import { MAX_ADDRESS_LENGTH, MAX_SERVER_NAME_LENGTH } from "@/lib/platform/base/limits";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";

export const serverIdField = z.coerce.number().pipe(z.int32().min(1));

/** Control and invisible characters, markup, and the `#` that marks a removed server's name. */
const UNFIT_IN_NAME = /[^\P{C}\u200d]|[\p{Zl}\p{Zp}<>#§]/u;

export function readServerName(given: string): string {
  const name = given
    .normalize()
    .trim()
    .replace(/\p{Zs}+/gu, " ");
  const isFit = /[\p{L}\p{N}]/u.test(name) && !UNFIT_IN_NAME.test(name);
  if (isFit && [...name].length <= MAX_SERVER_NAME_LENGTH) return name;
  throw new Refusal(
    "invalid_server_name",
    "A name has up to 32 characters, with a letter or a digit, and none of < > # §.",
  );
}

/** Accepts `host:port` or a URL. The URL may have a path, for a reverse proxy to strip. */
export function readAddress(given: string): string {
  const text = given.trim();
  const full = /^[^/]+:\d+$/.test(text) ? `http://${text}` : text;
  const url = /^https?:\/\//i.test(full) && URL.canParse(full) ? new URL(full) : undefined;
  if (url && url.href === url.origin + url.pathname && url.href.length <= MAX_ADDRESS_LENGTH)
    return url.href.replace(/(?<!\/)\/+$/, "");
  throw new Refusal("invalid_address", "Give a host and a port, such as 10.0.0.5:8765.");
}

export const retryDelayMs = (failures: number): number =>
  Math.min(1000 * 2 ** (failures - 1), 5 * MINUTE_MS);

export interface LiveVersion {
  id: number;
  createdAt: Date;
}

/**
 * Identifies what a server should hold. It includes the version's creation time, since after a
 * restore from backup the same version number may be given to different files.
 */
export const revisionOf = ({ id, createdAt }: LiveVersion, round: number | null): string =>
  `${id}.${round ?? 0}.${createdAt.getTime().toString(36)}`;

export const marksOf = (edits: readonly EditMark[]): EditMark[] =>
  edits.map(({ name, digest }) => ({ name, digest }));

export const covers = (marks: readonly EditMark[], edits: readonly EditMark[]): boolean =>
  edits.every((edit) => marks.some((m) => m.name === edit.name && m.digest === edit.digest));

export type ConfigStanding = ConfigReport["outcome"] | "behind" | "unknown";

interface Reported {
  report: Pick<ConfigReport, "revision" | "outcome"> & { edits: EditMark[] };
  overwrite: EditMark[];
  round: number;
}

/**
 * Where a server stands with the live config. A report on an earlier revision only means that the
 * server is "behind", unless it lists hand edits that no admin has resolved.
 */
export function standingOf(live: LiveVersion, config: Reported | null): ConfigStanding {
  if (!config) return "unknown";
  const { report, overwrite, round } = config;
  if (!covers(overwrite, report.edits)) return "edited";
  return report.revision === revisionOf(live, round) ? report.outcome : "behind";
}

/** Whether the URL is a loopback address, which no other machine can reach. */
export const isLocalAddress = (siteUrl: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1])$/.test(new URL(siteUrl).hostname);
