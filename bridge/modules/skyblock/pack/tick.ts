import { DIMENSIONS, REALMS } from "@/lib/modules/skyblock/world/realms";
import type { Resource } from "@/module-kit/bridge";
import { AGE_DISPLAY } from "./display";
import { LEAVE_TEAMS } from "./judge";
import { idOf, SCORES, SCRATCH, TAGS, TEAM, TEAMS } from "./names";
import { IS_RAID } from "./raid";
import { call, copy, define, read, variable } from "./words";

/** How often a player who stands still is judged again, and how often a border is drawn. */
export const REVIEW_TICKS = 10;

const AXES = ["x", "y", "z"] as const;
const POSITION = `storage ${SCRATCH} position`;

const runOn = (event: "load" | "tick", ...names: string[]): Resource => ({
  kind: "tags/function",
  id: `minecraft:${event}`,
  text: JSON.stringify({ values: names.map(idOf) }),
});

/** Nothing here goes through a list of islands, or through all the entities of a dimension. */
export const TICK: Resource[] = [
  runOn("load", "set_up", "meter/load", "raid/end"),
  // It repeats, so that the protection comes back by itself if someone removes an objective.
  define("set_up", [
    ...Object.values(SCORES).map((name) => `scoreboard objectives add ${name} dummy`),
    ...TEAMS.map((team) => `team add ${team}`),
    `team modify ${TEAM} friendlyFire false`,
    ...TEAMS.map((team) => `team modify ${team} seeFriendlyInvisibles false`),
    `schedule function ${idOf("set_up")} 5s`,
  ]),

  // The game gives each of these its own limit of commands.
  runOn("tick", "tick", "meter/tick"),
  define("tick", [
    AGE_DISPLAY,
    `execute if ${IS_RAID} run ${call("raid/count_down")}`,
    `execute as @a at @s run ${call("player")}`,
    // The game runs this function at the world's spawn, which no command can look up.
    `execute as @a[tag=${TAGS.leaving}] positioned ~0.5 ~ ~0.5 run ${call("send/out")}`,
  ]),

  define("player", [
    `scoreboard players set ${variable("realm")} 0`,
    ...REALMS.map(
      (realm, index) =>
        `execute if dimension ${DIMENSIONS[realm]} run scoreboard players set ${variable("realm")} ${index + 1}`,
    ),
    `execute if score ${variable("realm")} matches 1.. if entity @s[gamemode=!creative,gamemode=!spectator] run return run ${call("inside")}`,
    `execute if entity @s[tag=${TAGS.inside}] run ${call("release")}`,
    // This is not left to `release`, because Bingo gives players their former team back later.
    ...LEAVE_TEAMS,
  ]),

  define("inside", [
    `tag @s add ${TAGS.inside}`,
    // Reading a player's data is the costly step, so it is done once for the three axes.
    copy(POSITION, "entity @s Pos"),
    ...AXES.map((axis, index) => read(axis, `${POSITION}[${index}]`)),
    `scoreboard players remove @s ${SCORES.timer} 1`,
    `execute unless function ${idOf("is_judged")} run ${call("review")}`,
    call("enforce"),
  ]),

  define("is_judged", [
    `execute if score @s ${SCORES.timer} matches 1.. ${AXES.map((axis) => `if score @s ${SCORES[axis]} = ${variable(axis)}`).join(" ")} run return 1`,
    "return 0",
  ]),

  define("review", [
    call("judge"),
    ...AXES.map((axis) => `scoreboard players operation @s ${SCORES[axis]} = ${variable(axis)}`),
    `execute if score @s ${SCORES.timer} matches 1.. run return 0`,
    `scoreboard players set @s ${SCORES.timer} ${REVIEW_TICKS}`,
    call("border"),
    call("display"),
  ]),

  define("release", [
    call("give_back"),
    ...[TAGS.inside, TAGS.atHome, TAGS.landing].map((tag) => `tag @s remove ${tag}`),
    ...Object.values(SCORES).map((name) => `scoreboard players reset @s ${name}`),
  ]),
];
