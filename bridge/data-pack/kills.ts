import { distinct } from "@/lib/platform/base/lists";
import { objectiveOfMob, type Counter } from "../game/scoreboard";
import { isSince } from "./eras";
import { eachTime, tagOf, type Resource } from "./resources";

// Direct kills stay on the game's own statistics, so they count the same without the data pack.
// These files count only what the statistics cannot tell.

const INDIRECT = "classeur:indirect";

/**
 * The fatal blows that make an indirect kill. The game credits no player or mob with dealing them,
 * so its statistics never count the same death. Falls, the void, fire, lava and `/kill` are left
 * out on purpose, and so is whatever a later version or a mod adds.
 */
const INDIRECT_DAMAGE = [
  ...["cactus", "sweet_berry_bush", "drown", "dry_out", "freeze", "in_wall", "cramming"],
  ...["magic", "wither", "lightning_bolt", "explosion", "bad_respawn_point"],
  ...["falling_anvil", "falling_block", "falling_stalactite"],
].map((type) => `minecraft:${type}`);

const FROM_SPAWNER = '{"Paper.FromMobSpawner":1b}';

type PackCounter = Exclude<Counter, "killed">;

const killAdvancement = (counter: PackCounter, mob: string): string =>
  `classeur:kill/${counter}/${mob.replace(":", "/")}`;

/** Every data pack covers this mob, so that the bridge can see whether such advancements loaded. */
const SAMPLE_MOB = "pig";
export const SAMPLE_KILL_ADVANCEMENT = killAdvancement("indirect", SAMPLE_MOB);

function conditionsOf(version: string, counter: PackCounter, mobTag: string) {
  const typeKey = isSince(version, "26.2") ? "minecraft:entity_type" : "type";
  const nbtKey = isSince(version, "26.2") ? "minecraft:nbt" : "nbt";
  const isReshaped = isSince(version, "26.3");
  const predicate = {
    [typeKey]: `#${mobTag}`,
    ...(counter !== "indirect" && { [nbtKey]: FROM_SPAWNER }),
  };
  return {
    entity: isReshaped
      ? { type: "minecraft:entity_properties", entity: "this", predicate }
      : predicate,
    killing_blow:
      counter === "spawner"
        ? { source_entity: { [typeKey]: "minecraft:player" } }
        : { tags: [{ id: isReshaped ? `#${INDIRECT}` : INDIRECT, expected: true }] },
  };
}

/** The files that count indirect kills and, where the server marks them, kills of spawner mobs. */
export function killResources(version: string, mobs: readonly string[], marksSpawners: boolean) {
  const counters: PackCounter[] = marksSpawners
    ? ["indirect", "spawner", "indirect_spawner"]
    : ["indirect"];
  const ofMob = (mob: string): Resource[] => {
    const tag = `classeur:mob/${mob.replace(":", "/")}`;
    return [
      tagOf("entity_type", tag, [mob.includes(":") ? mob : `minecraft:${mob}`]),
      ...counters.flatMap((counter) => {
        const objective = objectiveOfMob(mob, counter);
        const conditions = conditionsOf(version, counter, tag);
        return eachTime(
          killAdvancement(counter, mob),
          { trigger: "minecraft:player_killed_entity", conditions },
          [
            `scoreboard objectives add ${objective} dummy`,
            `scoreboard players add @s ${objective} 1`,
          ],
        );
      }),
    ];
  };
  const covered = distinct([SAMPLE_MOB, ...mobs]).sort();
  return [tagOf("damage_type", INDIRECT, INDIRECT_DAMAGE), ...covered.flatMap(ofMob)];
}
