import { errorMessage } from "@/lib/platform/base/operator-error";
import { Game } from "../game/game";
import { GameLost, UnreadReply } from "../game/rcon";
import { Mismatch, Skip, type Check, type Exchange, type Outcome } from "./check";
import { Interrupted, type Line } from "./line";
import { removalsOf, type Scratch } from "./scratch";

/** On vanilla, another RCON client can erase or corrupt a reply, so one failure proves nothing. */
const TRIES = 3;
const EXCHANGES_QUOTED = 3;

/** Runs a check once. An error of any kind is its failure, unless the run was interrupted. */
export async function attempt<Given>(check: Check<Given>, given: Given): Promise<Outcome> {
  const { id, proves, breaks } = check;
  try {
    return { id, result: "passed", finding: (await check.run(given)) ?? proves };
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    if (error instanceof Skip) return { id, result: "skipped", finding: error.message };
    return { id, result: "failed", finding: findingOf(error), breaks };
  }
}

function findingOf(error: unknown): string {
  if (error instanceof UnreadReply) return "The bridge does not understand the reply.";
  if (error instanceof GameLost) return `The connection was lost: ${error.message}.`;
  return errorMessage(error).replace(/\.?$/, ".");
}

const withoutRepeats = (exchanges: Exchange[]) =>
  exchanges.filter(({ sent }, at) => sent !== exchanges[at + 1]?.sent);

/** Runs checks in the game, one after another, and keeps their outcomes. */
export class Runner {
  readonly outcomes: Outcome[] = [];

  constructor(
    readonly line: Line,
    /** Only its dialect is used: the commands go through `line`. */
    private readonly detected: Game,
    readonly scratch: Scratch,
  ) {}

  /** Throws GameLost if the game no longer takes connections, which is no check's failure. */
  async run(check: Check): Promise<Outcome> {
    const unmet = this.outcomes.find(
      ({ id, result }) => result !== "passed" && check.needs?.includes(id),
    );
    this.line.sender = check.id;
    const outcome = unmet
      ? skippedAfter(check, unmet)
      : await this.insist(check, check.tries ?? TRIES);
    this.outcomes.push(outcome);
    return outcome;
  }

  /** Removes whatever checks have written in the world, even once the run is interrupted. */
  async sweep(): Promise<void> {
    const { interrupted } = this.line;
    this.line.interrupted = undefined;
    try {
      for (const command of removalsOf(this.scratch)) {
        const send = async () => (await this.connect()).run(command);
        await send().catch(send);
      }
    } finally {
      this.line.interrupted = interrupted;
    }
  }

  private async connect(): Promise<Game> {
    const { dialect, prefixesAfterRun } = this.detected;
    return new Game(await this.line.connect(), dialect, prefixesAfterRun);
  }

  private async insist(check: Check, tries: number): Promise<Outcome> {
    const { exchanges } = this.line;
    const game = await this.connect();
    // A failure quotes only what was sent since the last expectation that was met.
    let from = exchanges.length;
    function expect(isSo: boolean, wanted: string): void {
      if (!isSo) throw new Mismatch(`Expected ${wanted}.`);
      from = exchanges.length;
    }
    const outcome = await attempt(check, { game, scratch: this.scratch, expect });
    if (outcome.result !== "failed") return outcome;
    if (tries > 1) return this.insist(check, tries - 1);
    const since = exchanges.slice(Math.min(from, exchanges.length - 1));
    await this.connect();
    return { ...outcome, evidence: withoutRepeats(since).slice(-EXCHANGES_QUOTED) };
  }
}

function skippedAfter({ id }: Check, unmet: Outcome): Outcome {
  const finding =
    unmet.result === "failed" ? `It needs the check ${unmet.id}, which failed.` : unmet.finding;
  return { id, result: "skipped", finding };
}
