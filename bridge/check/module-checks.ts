import { OperatorError } from "@/lib/platform/base/operator-error";
import type { ServerFiles } from "../files";
import type { GameFiles } from "../host/game-files";
import { Skip, type Check, type Trial } from "./check";

/** What a module's checks may use, besides the game. */
export interface CheckSetting {
  /** The server's folder. Undefined with RCON alone. */
  server: () => GameFiles | undefined;
  /** The bridge's own folder. Undefined if the owner named none. */
  state: ServerFiles | undefined;
  /** The UUID of the player who has agreed to help. Ask in a check that needs `player_consent`. */
  volunteer: () => string;
}

/** A module's part in one run of `bridge check`. Its checks come after the core's in the game. */
export interface ModuleChecks {
  checks: Check[];
  /** Removes what the checks have left, even after a failure or an interruption. */
  cleanUp: (trial: Trial) => Promise<void>;
}

export interface CheckedModule {
  name: string;
  checks?: (setting: CheckSetting) => ModuleChecks;
}

/** Stands for the checks of a module that is not known to be on. */
const leftOut = (name: string): ModuleChecks => ({
  checks: [
    {
      ...{ id: name, proves: "", breaks: [] },
      run() {
        const why = "The bridge has not heard from the site that this module is on.";
        throw new Skip(`${why} To check it anyway, add --module ${name}.`);
      },
    },
  ],
  cleanUp: () => Promise.resolve(),
});

export function requireChecked(modules: readonly CheckedModule[], names: readonly string[]): void {
  const known = modules.flatMap(({ name, checks }) => (checks ? name : []));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new OperatorError(`--module takes ${known.join(" or ")}, not "${unknown}".`);
}

export const checksOf = (
  modules: readonly CheckedModule[],
  wanted: readonly string[],
  setting: CheckSetting,
): ModuleChecks[] =>
  modules.flatMap(({ name, checks }) => {
    if (!checks) return [];
    return wanted.includes(name) ? checks(setting) : leftOut(name);
  });
