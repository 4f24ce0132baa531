import type { Command } from "commander";

/** What a module adds to the command line. It works whether the module is on or off. */
export interface CommandLineModule {
  /** The module's id. Its commands are typed as `classeur ID …`. */
  name: string;
  /** Runs at every start of the program, so an action should import its work on demand. */
  define(command: Command): void;
}
