import type { Place } from "../world/blocks";
import type { Character } from "../world/character";

export type BlockAct = "place" | "break" | "open" | "trample";

/** A plugin that cancels some of what players do. It tells them why itself. */
export interface Guard {
  allows(act: BlockAct, player: Character, place: Place): boolean;
  tick(): void;
  allowsBlow(attacker: Character, victim: Character): boolean;
}
