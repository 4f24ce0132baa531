import { IS_OFF } from "./judge";
import { calculate, call, copy, define, found, IN_SKY, mirrored, read, variable } from "./words";

/** A wall shows from this many blocks away. */
const SIGHT = 10;
/** Where particles go along a wall, in blocks from the point that is nearest to the player. */
const OFFSETS = [-8, -6, -4, -2, 0, 2, 4, 6, 8];

/** Draws the walls that stand at a fixed `across`, and run from `min` to `max` on the other axis. */
function wallsAt(across: "x" | "z", along: "x" | "z") {
  const name = `border/${across}`;
  const wall = found(`walls.${across}[0]`);
  const place = (x: string, y: string, z: string) =>
    (across === "x" ? [x, y, z] : [z, y, x]).join(" ");
  const fromPlayer = (key: string, axis: string) => [
    read(key, `${wall}.${key}`),
    calculate(key, "-=", axis),
  ];
  return [
    define(name, [
      `execute unless data ${wall} run return 0`,
      ...fromPlayer("at", across),
      `execute if score ${variable("at")} matches -${SIGHT}..${SIGHT} run ${call(`${name}/near`, wall)}`,
      `data remove ${wall}`,
      call(name),
    ]),
    define(`${name}/near`, [
      ...fromPlayer("min", along),
      ...fromPlayer("max", along),
      `$execute positioned ${place("$(at).0", "~", "~")} align ${along} run ${call(`${name}/draw`)}`,
    ]),
    define(
      `${name}/draw`,
      OFFSETS.map(
        (offset) =>
          `execute if score ${variable("min")} matches ..${offset} if score ${variable("max")} matches ${offset}.. run particle minecraft:end_rod ${place("~", "~1", `~${offset}`)} 0 0.8 0 0 2 normal @s`,
      ),
    ),
  ];
}

/** Shows a player the nearby part of their own zone's edge. Nobody else sees it. */
export const BORDER = [
  define("border", [
    `execute if ${IS_OFF} run return 0`,
    `execute if data ${mirrored("rules.plugin.border")} run return 0`,
    `execute if data ${found("player.hidesBorder")} run return 0`,
    `execute unless data ${found("own")} run return 0`,
    copy(found("walls"), found("own.walls")),
    `execute if ${IN_SKY} if data ${found("own.openedWalls")} run ${copy(found("walls"), found("own.openedWalls"))}`,
    call("border/x"),
    call("border/z"),
  ]),
  ...wallsAt("x", "z"),
  ...wallsAt("z", "x"),
];
