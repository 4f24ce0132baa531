import { tagOf } from "@/module-kit/bridge";
import { idOf, RIGHTS, SCORES, TAGS } from "./names";
import { reachCommands, REACHES } from "./reach";
import { call, define } from "./words";

const idsOf = (names: string) => names.split(/\s+/).map((name) => `minecraft:${name}`);

/** A trident is not among them, because its owner would lose it. 1.21.5 split `potion` in two. */
const PROJECTILES = idsOf(`arrow spectral_arrow snowball egg ender_pearl potion splash_potion
  lingering_potion experience_bottle firework_rocket fishing_bobber wind_charge`);

/** What nobody keeps on an island. Any other entity, even one of a later version, is guarded. */
const UNGUARDED = idsOf(`player item experience_orb trident area_effect_cloud marker zombie skeleton
  creeper spider enderman witch phantom slime zombified_piglin bat`);

/** A projectile is met before its first move, so it is still beside whoever threw it. */
const THROWING_DISTANCE = 8;
/** A player's reach, with room for the size of a mob and for the sweep of a sword. */
const STRIKING_DISTANCE = 6;

export const SLOW_FALLING = "effect give @s minecraft:slow_falling 3 0 true";

const rights = (range: string | number) => `score @s ${SCORES.rights} matches ${range}`;

/** Applies a player's rights. It runs at every tick, since a death or a plugin can undo any of it. */
export function enforcement(version: string) {
  const { take, giveBack } = reachCommands(version);
  return [
    tagOf("entity_type", idOf("projectiles"), PROJECTILES),
    tagOf("entity_type", idOf("unguarded"), [...UNGUARDED, ...PROJECTILES]),

    define("enforce", [
      `execute if ${rights(RIGHTS.spared)} run return run ${call("give_back")}`,
      `execute if entity @s[tag=!${TAGS.held},gamemode=adventure] run tag @s add ${TAGS.wasAdventure}`,
      `tag @s add ${TAGS.held}`,
      `execute if ${rights(RIGHTS.build)} if entity @s[gamemode=adventure] run gamemode survival @s`,
      `execute unless ${rights(RIGHTS.build)} if entity @s[gamemode=survival] run gamemode adventure @s`,
      // This holds in a corridor too, from which a builder could shoot into the neighbour's zone.
      `execute unless entity @s[tag=${TAGS.atHome}] as @e[type=#${idOf("projectiles")},distance=..${THROWING_DISTANCE}] if function ${idOf("is_thrown_abroad")} run kill @s`,
      `execute unless ${rights(`${RIGHTS.reach}..`)} run return run ${call("restrain")}`,
      `execute if entity @s[tag=${TAGS.outsider}] run ${call("give_back/reach")}`,
    ]),

    define("restrain", [
      `tag @s add ${TAGS.outsider}`,
      take("block"),
      call("restrain/blows"),
      // It is never cleared, which could also end a potion. It lapses by itself.
      SLOW_FALLING,
    ]),
    // Reach cannot tell a player from a cow, so a visitor may fight only away from what is guarded.
    define("restrain/blows", [
      `execute if score @s ${SCORES.pvp} matches 1 unless entity @e[type=!#${idOf("unguarded")},distance=..${STRIKING_DISTANCE},limit=1] run return run ${giveBack("entity")}`,
      take("entity"),
    ]),
    define("is_thrown_abroad", [
      `execute on origin if entity @s[tag=${TAGS.held},tag=!${TAGS.atHome}] run return 1`,
      "return 0",
    ]),

    // A player who has since been put in creative or spectator mode stays in it.
    define("give_back", [
      `execute unless entity @s[tag=${TAGS.held}] run return 0`,
      `execute if entity @s[tag=${TAGS.wasAdventure},gamemode=survival] run gamemode adventure @s`,
      `execute if entity @s[tag=!${TAGS.wasAdventure},gamemode=adventure] run gamemode survival @s`,
      call("give_back/reach"),
      ...[TAGS.held, TAGS.wasAdventure].map((tag) => `tag @s remove ${tag}`),
    ]),
    define("give_back/reach", [...REACHES.map(giveBack), `tag @s remove ${TAGS.outsider}`]),
  ];
}
