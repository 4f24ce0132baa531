import { GAME_FEATURES } from "@/lib/contracts/protocol/game-features";
import { MAX_CHECK_DETAIL_LENGTH } from "@/lib/contracts/protocol/server-status";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { version } from "@/package.json";
import { nameOf, type Release } from "../connection";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import type { RconAddress } from "../game/rcon";
import { pause } from "../pacing";
import type { Outcome } from "./check";
import { describe, describeCause } from "./describe";
import { HARMLESS } from "./harmless";
import { Line } from "./line";
import { memoryFor, recall, remember, type Memory } from "./memory";
import { Runner } from "./runner";
import { scratchOf } from "./scratch";

/** The wait before failed checks run again, in heartbeats: a minute, doubling up to six hours. */
const [FIRST_WAIT, LONGEST_WAIT] = [12, 4320];

/** The game fails a check without which the bridge can do nothing. */
export class CheckFailed extends Error {}

interface Server {
  address: RconAddress;
  game: Game;
  release: Release;
}

async function runChecks(runner: Runner, settled: string[]): Promise<Outcome[]> {
  await runner.sweep();
  try {
    for (const check of HARMLESS) if (!settled.includes(check.id)) await runner.run(check);
  } finally {
    await runner.sweep();
  }
  return runner.outcomes;
}

/** Turns off the features of the failed checks, turns the others on, and says what has changed. */
function apply({ status, turnedOff, bells, log }: Bridge, outcomes: Outcome[]): void {
  const wasFailing = new Set(status.failedChecks?.map(({ id }) => id));
  status.failedChecks = [];
  turnedOff.clear();
  for (const outcome of outcomes) {
    const { id, result, breaks } = outcome;
    if (result === "passed" && wasFailing.has(id)) log(`The check ${id} now passes.`);
    if (typeof breaks !== "object") continue;
    if (!wasFailing.has(id)) log(`The check ${id} failed. ${describe(outcome)}`);
    const detail = describeCause(outcome).slice(0, MAX_CHECK_DETAIL_LENGTH).toWellFormed();
    status.failedChecks.push({ id, features: [...breaks], detail });
    for (const feature of breaks) turnedOff.add(feature);
  }
  bells.heartbeat.ring();
}

/** Runs the harmless checks on a game that has not passed them, and keeps `turnedOff` up to date. */
export function watchChecks(bridge: Bridge, ended: AbortSignal) {
  const { files, timing, status, turnedOff } = bridge;
  let memory: Memory | undefined;
  let [retries, dueAtMs] = [0, 0];

  async function review({ address, game, release }: Server, interrupted: AbortSignal) {
    const setting = JSON.stringify([version, game.dialect]);
    memory = memoryFor(memory ?? (await recall(files)), setting, release.gameVersion ?? null);
    const { settled } = memory;
    if (HARMLESS.every(({ id }) => settled.includes(id))) return apply(bridge, []);

    const line = Object.assign(new Line(address, timing.replyMs), { interrupted });
    const hangUp = () => line.close();
    ended.addEventListener("abort", hangUp);
    const outcomes = await runChecks(
      new Runner(line, game, scratchOf("selfcheck")),
      settled,
    ).finally(() => (ended.removeEventListener("abort", hangUp), hangUp()));
    apply(bridge, outcomes);
    const hasFailed = turnedOff.size > 0;
    if (!hasFailed && settled.length === 0) bridge.log(`${nameOf(release)} passes the checks.`);
    // After a failure, a skipped check may have been waiting for the one that failed.
    for (const { id, result } of outcomes) if (result === "passed" || !hasFailed) settled.push(id);
    retries = hasFailed ? retries + 1 : 0;
    const beats = Math.min(FIRST_WAIT * 2 ** (retries - 1), LONGEST_WAIT);
    dueAtMs = hasFailed ? performance.now() + beats * timing.heartbeatMs : 0;
    await remember(files, memory).catch((error: unknown) =>
      bridge.log(`The checks' results could not be saved: ${errorMessage(error)}`),
    );
  }

  return {
    /**
     * While connections keep failing, the checks wait for their time, since operators see some of
     * their commands.
     */
    async atConnection(server: Server): Promise<void> {
      if (performance.now() >= dueAtMs) await review(server, bridge.stopping);
      const fatal = status.failedChecks?.find(
        (one) => one.features.length === GAME_FEATURES.length,
      );
      if (fatal)
        throw new CheckFailed(
          `The bridge cannot work with this game, which fails the check ${fatal.id}. ` +
            "Run `bridge check --transcript FILE`, and send that file with a bug report.",
        );
    },

    /** Tries the failed checks again while `play` lasts, as they may have met a passing glitch. */
    async during(server: Server, play: () => Promise<void>): Promise<void> {
      const over = new AbortController();
      const retrying = (async () => {
        while (turnedOff.size > 0) {
          await pause(timing.heartbeatMs, over.signal);
          if (over.signal.aborted) return;
          // If the game is lost, `play` notices and reports it.
          if (performance.now() >= dueAtMs) await review(server, over.signal).catch(() => {});
        }
      })();
      try {
        await play();
      } finally {
        over.abort();
        await retrying;
        dueAtMs = 0;
      }
    },
  };
}
