/** A simulated mod. It starts with the game, and may add game rules. */
export interface Mod {
  start(serverDir: string): void;
  /** The mod's game rules, each with its default for a world that has not saved a value. */
  readonly rules: ReadonlyMap<string, number | boolean>;
}
