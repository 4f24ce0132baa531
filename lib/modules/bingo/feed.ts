import type { Entry } from "./record";
import { DEATH_COST, type ScoredRound } from "./rules";

const TOLD_AS_WRITTEN = [
  ...(["round_started", "paused", "resumed", "held", "released", "round_ended"] as const),
  ...(["ended", "cancelled", "revoked", "pardoned"] as const),
];

export interface News {
  kind: (typeof TOLD_AS_WRITTEN)[number] | "found" | "awarded" | "finished" | "died";
  entry: Entry;
  /** The id of the record entry that caused this news. */
  revision: number;
  place?: number;
  points?: number;
}

function newsOfRound({ squares, finishes, deaths }: ScoredRound): News[] {
  const found = squares.flat().map(({ entry, place, points }): News => {
    const kind = entry.kind === "awarded" ? "awarded" : "found";
    return { kind, entry, revision: entry.id, place, points };
  });
  const finished = finishes.map(({ entry, team, place, points }): News => {
    const own = found.filter((one) => one.entry.team === team).map(({ revision }) => revision);
    return { kind: "finished", entry, revision: Math.max(...own), place, points };
  });
  const died = deaths.map((entry): News => ({
    kind: "died",
    entry,
    revision: entry.id,
    points: -DEATH_COST,
  }));
  return [...found, ...finished, ...died];
}

/**
 * The match's news, oldest first. Places and points are the current ones, after any corrections.
 */
export function feedOf(match: { record: Entry[]; rounds: ScoredRound[] }): News[] {
  const steps = match.record.flatMap((entry): News[] => {
    const kind = TOLD_AS_WRITTEN.find((one) => one === entry.kind);
    return kind ? [{ kind, entry, revision: entry.id }] : [];
  });
  return [...steps, ...match.rounds.flatMap(newsOfRound)].sort((a, b) => a.revision - b.revision);
}
