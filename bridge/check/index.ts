import { writeFile } from "node:fs/promises";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { localFiles } from "../files";
import { readPort } from "../options";
import { readHostOptions, type HostOptions } from "../options/host";
import { TIMING, type Timing } from "../pacing";
import { lastProfile } from "../reporting/heartbeat";
import type { Outcome } from "./check";
import { describe } from "./describe";
import { Inspector } from "./inspect";
import { requireChecked, type CheckedModule } from "./module-checks";
import { transcriptOf } from "./transcript";

const INTERRUPTED = 130;

/** As typed on the command line. */
export interface CheckOptions extends HostOptions {
  json?: boolean;
  transcript?: string;
  player?: string | false;
  wait: string;
  module?: string[];
}

interface Surroundings {
  /** Prints the results. */
  print: (text: string) => void;
  /** Prints anything else, so that the results can be read as JSON. */
  note: (line: string) => void;
  interrupted: AbortSignal;
  modules: readonly CheckedModule[];
  timing?: Partial<Timing>;
}

function readWait(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text) && Number(text) <= 600) return Number(text) * 1000;
  throw new OperatorError(`--wait takes a number of seconds from 1 to 600, not "${text}".`);
}

const save = (file: string, text: string) =>
  writeFile(file, text).catch((error: unknown) => {
    throw new OperatorError(`The transcript cannot be written: ${errorMessage(error)}`);
  });

/** A folder that cannot be read is for the check `state_folder` to report. */
const savedProfile = (stateDir: string) => lastProfile(localFiles(stateDir)).catch(() => undefined);

function summaryOf(outcomes: Outcome[]): string {
  const counts = ["passed", "failed", "skipped"].map(
    (result) => `${outcomes.filter((one) => one.result === result).length} ${result}`,
  );
  return `\n${counts.join(", ")}.`;
}

/** Runs `bridge check`, and returns its exit status. Throws only if the flags are wrong. */
export async function checkServer(options: CheckOptions, surroundings: Surroundings) {
  const { print, note, interrupted, modules } = surroundings;
  const { json, transcript, player, stateDir = options.serverDir } = options;
  const timing = { ...TIMING, ...surroundings.timing };
  // A check keeps no journal, so it can do without a folder for one.
  const host = readHostOptions({ ...options, stateDir: stateDir ?? "" });
  const named = options.module ?? [];
  requireChecked(modules, named);
  const profile = stateDir === undefined ? undefined : await savedProfile(host.stateDir);
  const inspector = new Inspector({
    settings: { ...host, rconPort: readPort(options.rconPort) },
    hasStateDir: stateDir !== undefined,
    asking: { player, waitMs: readWait(options.wait), pollMs: timing.pollMs, note },
    ...{ timing, interrupted, modules, wanted: [...named, ...(profile?.modules ?? [])] },
    onOutcome(outcome) {
      const result = outcome.result === "failed" ? "FAILED" : outcome.result;
      if (!json) print(`${result.padEnd(8)}${outcome.id.padEnd(21)}${describe(outcome)}`);
    },
  });
  if (transcript !== undefined) await save(transcript, "");
  const { outcomes } = inspector;
  try {
    await inspector.run();
    const checks = outcomes.map((one) => ({
      id: one.id,
      result: one.result,
      detail: describe(one),
    }));
    print(json ? JSON.stringify({ checks }, null, 2) : summaryOf(outcomes));
    if (transcript !== undefined) await save(transcript, await transcriptOf(inspector, host));
  } finally {
    inspector.close();
  }
  if (outcomes.some(({ result }) => result === "failed")) return 1;
  return interrupted.aborted ? INTERRUPTED : 0;
}
