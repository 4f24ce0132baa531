// A raid is a war that makes bridges breakable. The pack knows of no other kind.
import { SCORES } from "./names";
import { call, define } from "./words";

/** Holds the ticks that a raid has left. It stays at 0 until the bridge has had the world saved. */
export const RAID_CLOCK = "#raid";

const CLOCK = `${RAID_CLOCK} ${SCORES.work}`;

export const IS_RAID = `score ${CLOCK} matches 1..`;

/**
 * The pack counts down by itself, so a raid ends even with no bridge. No tick passes while a server
 * is stopped, or paused because it is empty. So both end the count, which only the bridge can resume.
 */
export const RAID = [
  define("raid/count_down", [
    `execute if score ${CLOCK} matches 1 run return run ${call("raid/end")}`,
    `execute unless entity @a run return run ${call("raid/end")}`,
    `scoreboard players remove ${CLOCK} 1`,
  ]),
  define("raid/end", [
    `execute unless ${IS_RAID} run return 0`,
    `scoreboard players set ${CLOCK} 0`,
    `scoreboard players reset * ${SCORES.x}`,
  ]),
];
