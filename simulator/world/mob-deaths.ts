import { fireTrigger } from "../data-packs/run";
import { compound, numberTag } from "../syntax/nbt";
import type { Character } from "./character";
import { DAMAGE_TYPES, namespaced } from "./registries";
import { countStatistic } from "./scoreboard";
import type { World } from "./world";

/** How a mob dies, within 5 seconds of being hurt by the player or by their tamed wolf. */
export type Death = {
  /** The damage type of the fatal blow, such as `drown` or `lava`. */
  cause?: string;
  /** Who dealt it. By default, that is the player if there is no `cause`, and otherwise nobody. */
  by?: string;
  fromSpawner?: boolean;
};

/**
 * The player gets the kill credit, and with it the totals and the advancement trigger. The mob's
 * own statistic goes only to whoever dealt the fatal blow.
 */
export function creditKill(world: World, player: Character, mob: string, death: Death): void {
  const { cause, by = cause ? undefined : "player", fromSpawner = false } = death;
  const type = namespaced(cause ?? (by === "player" ? "player_attack" : "mob_attack"));
  if (!DAMAGE_TYPES.includes(type)) throw new Error(`There is no damage type "${type}".`);
  const count = (criterion: string) =>
    countStatistic(world.level.scoreboard, criterion, player.name);
  const mark = fromSpawner && world.release.paper ? numberTag(1, "b") : undefined;
  count("totalKillCount");
  count("minecraft.custom:minecraft.mob_kills");
  fireTrigger(world, player, {
    trigger: "minecraft:player_killed_entity",
    entity: { type: mob, nbt: compound({ "Paper.FromMobSpawner": mark }) },
    blow: { type, sourceEntity: by ? { type: namespaced(by), nbt: new Map() } : undefined },
  });
  if (by === "player") count(`minecraft.killed:${mob.replace(":", ".")}`);
}
