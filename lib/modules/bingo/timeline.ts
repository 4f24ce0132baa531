import { MINUTE_MS, sum } from "@/module-kit/shared";
import type { Entry, Setup } from "./record";

export const PHASES = ["lobby", "running", "paused", "break", "ended", "cancelled"] as const;
export type Phase = (typeof PHASES)[number];

export interface RoundTimes {
  number: number;
  teams: number[];
  /** The periods during which the round's clock ran. `toMs` is Infinity while it is running. */
  runs: { fromMs: number; toMs: number }[];
  endedMs?: number;
}

export interface Timeline {
  phase: Phase;
  isHeld: boolean;
  releasedMs: number;
  rounds: RoundTimes[];
}

function stopClock(round: RoundTimes | undefined, atMs: number): void {
  for (const run of round?.runs ?? []) run.toMs = Math.max(run.fromMs, Math.min(run.toMs, atMs));
}

export function timelineOf(entries: readonly Entry[]): Timeline {
  const line: Timeline = { phase: "lobby", isHeld: false, releasedMs: 0, rounds: [] };
  for (const { kind, at, round: number, detail } of entries) {
    const [atMs, round] = [at.getTime(), line.rounds.at(-1)];
    const run = { fromMs: atMs, toMs: Infinity };
    if (kind === "round_started") {
      line.rounds.push({ number, teams: detail.teams ?? [], runs: [run] });
      line.phase = "running";
    } else if (kind === "resumed") {
      round?.runs.push(run);
      line.phase = "running";
    } else if (kind === "paused" || kind === "ended" || kind === "cancelled") {
      stopClock(round, atMs);
      line.phase = kind;
    } else if (kind === "round_ended" && round) {
      stopClock(round, atMs);
      round.endedMs = atMs;
      line.phase = "break";
    } else if (kind === "held") line.isHeld = true;
    else if (kind === "released") Object.assign(line, { isHeld: false, releasedMs: atMs });
  }
  return line;
}

export const isOver = (phase: Phase): boolean => phase === "ended" || phase === "cancelled";

export const wasRunning = ({ runs }: RoundTimes, atMs: number): boolean =>
  runs.some(({ fromMs, toMs }) => fromMs <= atMs && atMs <= toMs);

/** What the round's clock showed at that instant. */
export const elapsedMs = ({ runs }: RoundTimes, atMs: number): number =>
  sum(runs.map(({ fromMs, toMs }) => Math.max(0, Math.min(toMs, atMs) - fromMs)));

/** When the current round or break ends by itself. Infinity if it does not. */
export function dueMs(setup: Pick<Setup, "roundMinutes" | "breakSeconds">, line: Timeline): number {
  const round = line.rounds.at(-1);
  const run = round?.runs.at(-1);
  if (!round || !run || line.isHeld) return Infinity;
  if (line.phase === "break")
    return Math.max(round.endedMs ?? 0, line.releasedMs) + setup.breakSeconds * 1000;
  if (line.phase !== "running" || setup.roundMinutes === 0) return Infinity;
  const leftMs = setup.roundMinutes * MINUTE_MS - elapsedMs(round, run.fromMs);
  return Math.max(run.fromMs + Math.max(0, leftMs), line.releasedMs);
}
