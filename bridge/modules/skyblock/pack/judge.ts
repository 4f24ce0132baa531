import { SIDES } from "@/lib/modules/skyblock/world/anchors";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { REALM_KINDS } from "./dimensions";
import { idOf, MIRROR, OFF, PVP_TEAM, RIGHTS, SCORES, SCRATCH, TAGS, TEAM, TEAMS } from "./names";
import { IS_RAID } from "./raid";
import {
  calculate,
  call,
  copy,
  define,
  displayed,
  found,
  IN_SKY,
  mirrored,
  read,
  variable,
} from "./words";

/** The void hurts from 64 blocks below a dimension's floor. Nobody is left to fall that far. */
const DEEPEST_FALL = 32;

const QUARTERS = ["a", "b", "c", "d"];
export const UUID = QUARTERS.map((name) => `$(${name})`).join("_");
const CELL = "$(column)_$(row)";

export const IS_OFF = `data storage ${MIRROR} {stamp:"${OFF}"}`;

const leave = (team: string) => `execute if entity @s[team=${team}] run team leave @s`;
export const LEAVE_TEAMS = TEAMS.map(leave);

const grant = (rights: number) => `scoreboard players set @s ${SCORES.rights} ${rights}`;
const hasRights = (rights: number) => `score @s ${SCORES.rights} matches ${rights}`;
const sendBack = (reason: string) => `return run ${call(`send/${reason}`)}`;
const eachSide = (list: string) => SIDES.map((_, index) => `${list}[${index}]`);

/** Runs a command if the player stands in one of these places. A missing place holds nobody. */
const whenIn = (shape: "area" | "box", places: string[], command: string) => [
  `scoreboard players set ${variable("is_in")} 0`,
  ...places.map(found).map((place) => `execute if data ${place} run ${call(`in/${shape}`, place)}`),
  `execute if score ${variable("is_in")} matches 1 run ${command}`,
];

const shapeOf = (name: string, axes: string[]) =>
  define(`in/${name}`, [
    `$execute ${axes.map((axis) => `if score ${variable(axis)} matches $(${axis})`).join(" ")} run scoreboard players set ${variable("is_in")} 1`,
  ]);

/** Each half of a gap counts with the cell beside it. Division of scores rounds down. */
const cellAlong = (axis: string, name: string) => [
  calculate(name, "=", axis),
  calculate(name, "-=", "start"),
  calculate(name, "/=", "pitch"),
  `execute store result ${found(`key.${name}`)} int 1 run scoreboard players get ${variable(name)}`,
];

/**
 * Decides what a player may do where they stand. Rights start at none and only a record can raise
 * them, so a mirror that is empty or damaged leaves everything protected.
 */
export const JUDGE = [
  define("judge", [
    grant(RIGHTS.none),
    `scoreboard players set @s ${SCORES.pvp} 0`,
    `tag @s remove ${TAGS.atHome}`,
    call("look_up"),
    `execute if ${IS_OFF} run return run ${call("judge/off")}`,
    ...whenIn("area", ["own.zone"], grant(RIGHTS.build)),
    `execute if ${hasRights(RIGHTS.build)} run tag @s add ${TAGS.atHome}`,
    `execute if ${IN_SKY} run ${call("judge/bridges")}`,
    `execute if data ${found("player.isExempt")} run ${grant(RIGHTS.spared)}`,
    `execute if data ${mirrored("rules.plugin.protection")} run ${grant(RIGHTS.spared)}`,
    ...whenIn("area", ["cell.zone"], call("judge/zone")),
    call("judge/team"),
    call("judge/height"),
  ]),

  // Players are known by UUID, since their scores would pass to whoever takes their name.
  define("look_up", [
    `data remove storage ${SCRATCH} found`,
    copy(found("uuid"), "entity @s UUID"),
    ...QUARTERS.map((name, index) => copy(found(`key.${name}`), found(`uuid[${index}]`))),
    read("start", mirrored("rules.start")),
    read("pitch", mirrored("rules.pitch")),
    ...cellAlong("x", "column"),
    ...cellAlong("z", "row"),
    call("look_up/records", found("key")),
    `execute if data ${found("player.island")} run ${call("look_up/island", found("player"))}`,
  ]),
  define("look_up/records", [
    `$${copy(found("player"), mirrored(`player_${UUID}`))}`,
    `$${copy(found("cell"), mirrored(`cell_${CELL}`))}`,
    `$${copy(found("ban"), mirrored(`ban_${CELL}_${UUID}`))}`,
  ]),
  define("look_up/island", [`$${copy(found("own"), mirrored("island_$(island)"))}`]),

  shapeOf("area", ["x", "z"]),
  shapeOf("box", ["x", "y", "z"]),

  define("judge/off", [
    ...LEAVE_TEAMS,
    `execute if data ${found("player.isExempt")} run return run ${grant(RIGHTS.spared)}`,
    `data remove ${found("own")}`,
    call("send/off"),
  ]),

  define("judge/bridges", [
    `execute if ${IS_RAID} if function ${idOf("is_at_front")} run return run ${grant(RIGHTS.build)}`,
    ...whenIn("area", eachSide("own.corridors"), grant(RIGHTS.build)),
    `execute if ${hasRights(RIGHTS.none)} run return 0`,
    ...whenIn("box", eachSide("cell.decks"), grant(RIGHTS.reach)),
  ]),

  define("is_at_front", [...whenIn("area", eachSide("cell.fronts"), "return 1"), "return 0"]),

  define("judge/zone", [
    `execute if data ${found("cell.isPvp")} run scoreboard players set @s ${SCORES.pvp} 1`,
    `execute unless ${hasRights(RIGHTS.none)} run return 0`,
    `execute if data ${found("ban")} run ${sendBack("banned")}`,
    `execute if data ${found("cell.isClosed")} run ${sendBack("closed")}`,
  ]),

  // A player has only one team. Whoever is in another keeps it, and can therefore be hurt.
  define("judge/team", [
    `execute if score @s ${SCORES.pvp} matches 1 if data ${displayed("hasSidebar")} unless data ${mirrored("rules.plugin.pvp")} run return run ${call("judge/pvp_team")}`,
    leave(PVP_TEAM),
    `execute if score @s ${SCORES.pvp} matches 0 unless data ${mirrored("rules.plugin.pvp")} run return run execute if entity @s[team=] run team join ${TEAM} @s`,
    leave(TEAM),
  ]),
  define("judge/pvp_team", [
    leave(TEAM),
    `execute if entity @s[team=] run team join ${PVP_TEAM} @s`,
  ]),

  define("judge/height", [
    `execute if entity @s[tag=${TAGS.landing}] run ${call("land")}`,
    read("void", mirrored("rules.voidY")),
    `execute if data ${mirrored("rules")} if score ${variable("y")} < ${variable("void")} run ${sendBack("fell")}`,
    ...REALMS.map(
      (realm, index) =>
        `execute if score ${variable("realm")} matches ${index + 1} if score ${variable("y")} matches ..${REALM_KINDS[realm].minY - DEEPEST_FALL} run ${sendBack("fell")}`,
    ),
  ]),
];
