import { canonicalUuid, siteName } from "@/lib/contracts/minecraft/identity";
import type { Player } from "../journal";

// The `read…` functions return undefined when a reply is not of the kind that they expect.

/** The game cannot parse the command, so it ran nothing. */
export const isParseError = (reply: string): boolean =>
  /<--\[HERE]|^Unknown (or incomplete )?command/.test(reply);

/**
 * Replaces an empty reply when the log, which alone tells a success from a crash, is unreadable.
 */
export const UNSEEN_OUTCOME =
  "No answer, and the log cannot be read: the command may have crashed.";

/** The command threw: it may have done part of its work, and it stored no result. */
export const isCrash = (reply: string): boolean =>
  reply === UNSEEN_OUTCOME ||
  /An (unexpected|internal) error occurred|^Error executing: |^Unexpected exception /.test(reply);

export const withoutColors = (reply: string): string => reply.replace(/§./g, "").trim();

/** Who is online, under the names that the game knows. */
export function readGameNames(reply: string): Player[] | undefined {
  const [, count, list = ""] =
    /There are (\d+) of a max of \d+ players online: ?(.*)/.exec(reply) ?? [];
  const entries = [...list.matchAll(/(.+?) \(([\da-f]{8}(?:-[\da-f]{4,12}){4})\)(?:, )?/gy)];
  if (entries.length !== Number(count)) return undefined;
  return entries.map(([, name = "", uuid = ""]) => ({ uuid, name }));
}

/** Who is online, under the names that the site knows. */
export const readRoster = (reply: string): Player[] | undefined =>
  readGameNames(reply)?.map(({ uuid, name }) => ({ uuid, name: siteName(name).slice(0, 16) }));

/** Reads the replies of `data get entity … UUID`, run once for each player. */
export const readUuids = (reply: string): string[] =>
  [...reply.matchAll(/entity data: \[I; (-?\d+), (-?\d+), (-?\d+), (-?\d+)]/g)].map((match) => {
    const quarters = match.slice(1).map((part) => (Number(part) >>> 0).toString(16));
    return canonicalUuid(quarters.map((hex) => hex.padStart(8, "0")).join(""));
  });

/** One number or string from `data get entity`; null if the player or the value is not there. */
export function readEntityData(reply: string): string | null | undefined {
  if (/No entity was found|Found no elements matching/.test(reply)) return null;
  const match = / has the following entity data: (?:"([^"]*)"|(-?\d+))?/.exec(reply);
  return match ? (match[1] ?? match[2] ?? null) : undefined;
}

/**
 * Picks Classeur's scores from a player's list. Null if the reply is empty: the player has left.
 */
export function readScores(reply: string): Map<string, number> | null | undefined {
  if (reply.trim() === "") return null;
  if (reply.includes(" has no scores to show")) return new Map();
  const announced = Number(/ has (\d+) score\(s\):/.exec(reply)?.[1]);
  // Reject a truncated list, because its missing scores would look as if they had fallen.
  if (!([...reply.matchAll(/]: -?\d/g)].length >= announced)) return undefined;
  const ours = [...reply.matchAll(/\[(classeur[\w.+-]*)]: (-?\d+)/g)];
  return new Map(ours.map(([, objective = "", value]) => [objective, Number(value)]));
}

/** Null if the score is not set, or its objective does not exist. */
export function readScore(reply: string, holder: string): number | null | undefined {
  const value = new RegExp(`${holder} has (-?\\d+) \\[`).exec(reply)?.[1];
  if (value !== undefined) return Number(value);
  const isUnset = reply.includes(`for ${holder}; none is set`);
  return isUnset || reply.includes("Unknown scoreboard objective") ? null : undefined;
}

export function readObjectives(reply: string): Set<string> | undefined {
  if (!/There are (no objectives|\d+ objective)/.test(reply)) return undefined;
  return new Set([...reply.matchAll(/\[(classeur[\w.+-]*)]/g)].map(([, name = ""]) => name));
}
