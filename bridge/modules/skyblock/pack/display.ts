import { IS_OFF, UUID } from "./judge";
import { DISPLAY, SCORES, SIDEBAR, TEAMS } from "./names";
import { calculate, call, copy, define, displayed, found, read, variable } from "./words";

/** The game shows a line for 60 ticks and fades it out over the last 20. A review comes every 10. */
const REVIEWS_PER_BEAT = 4;
/** A line is written this many times before the next one has its turn. */
export const BEATS_PER_LINE = 2;

/** The ticks for which the display may still be shown. The bridge renews it with each answer. */
export const LEASE = variable("display");
/** The display is taken down after this long without news: 30 seconds. */
export const LEASE_TICKS = 600;

export const SIDEBAR_DOWN = [
  `data remove ${displayed("hasSidebar")}`,
  `scoreboard objectives remove ${SIDEBAR}`,
  ...TEAMS.map((team) => `team modify ${team} color reset`),
];

export const DISPLAY_DOWN = [
  ...SIDEBAR_DOWN,
  `data remove storage ${DISPLAY} live`,
  `scoreboard players reset ${LEASE}`,
];

export const AGE_DISPLAY = `execute if score ${LEASE} matches 1.. run ${call("display/age")}`;

const OWN_LINES = displayed(`p${UUID}`);

/** Shows each player their own lines in turn, and takes everything down once it is out of date. */
export const SHOW_DISPLAY = [
  define("display/age", [
    `scoreboard players remove ${LEASE} 1`,
    `execute if score ${LEASE} matches 1.. unless ${IS_OFF} run return 0`,
    ...DISPLAY_DOWN,
  ]),

  // Operators are shown a score that the bridge sets, but not one that a function sets.
  define("display/renew", [
    `execute unless score ${LEASE} matches 1.. run return 0`,
    `scoreboard players set ${LEASE} ${LEASE_TICKS}`,
    "return 1",
  ]),

  define("display", [
    `scoreboard players remove @s ${SCORES.quiet} 1`,
    `execute if score @s ${SCORES.quiet} matches 1.. run return 0`,
    `scoreboard players set @s ${SCORES.quiet} ${REVIEWS_PER_BEAT}`,
    `execute if score ${LEASE} matches 1.. run ${call("display/beat", found("key"))}`,
  ]),
  define("display/beat", [
    `$${copy(found("lines"), OWN_LINES)}`,
    // The count is written after the lines, which may take several commands.
    `execute unless data ${found("lines.count")} run return 0`,
    read("beat", found("lines.beat")),
    read("count", found("lines.count")),
    `scoreboard players set ${variable("beats")} ${BEATS_PER_LINE}`,
    calculate("line", "=", "beat"),
    calculate("line", "/=", "beats"),
    `execute store result ${found("lines.line")} int 1 run ${calculate("line", "%=", "count")}`,
    `$execute store result ${OWN_LINES}.beat int 1 run scoreboard players add ${variable("beat")} 1`,
    call("display/line", found("lines")),
  ]),
  define("display/line", [
    `$${copy(found("lines.text"), found("lines.l$(line)"))}`,
    call("display/write", found("lines")),
  ]),
  define("display/write", ["$title @s actionbar $(text)"]),
];
