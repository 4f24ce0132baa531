/** A mod as the server meets it: it starts with the game, and may add game rules. */
export interface Mod {
  start(serverDir: string): void;
  /** Each with the value that it takes in a world that has not saved one. */
  readonly rules: ReadonlyMap<string, number | boolean>;
}
