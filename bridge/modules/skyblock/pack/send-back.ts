import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { ARRIVAL, FOOTHOLD } from "@/lib/modules/skyblock/world/starter";
import { SLOW_FALLING } from "./enforce";
import { REASONS, SCORES, TAGS } from "./names";
import { call, define, found, mirrored } from "./words";

/** The display leaves the action bar alone for as long as the game shows a message. */
const READING_REVIEWS = 7;

const IN_THE_SKY = `$execute in ${DIMENSIONS.sky}`;

/** Moves a player to their island, or to the world's spawn if they have none. */
export const SEND_BACK = [
  ...REASONS.map((reason) => {
    const text = mirrored(`text_${reason}`);
    return define(`send/${reason}`, [
      "execute if entity @s[nbt={Health:0.0f}] run return 0",
      // The effect makes the game forget how far the player has fallen.
      SLOW_FALLING,
      `execute if data ${text} run ${call("send/explain", text)}`,
      `execute if data ${found("own")} run return run ${call("send/home", found("own"))}`,
      `tag @s add ${TAGS.leaving}`,
    ]);
  }),
  define("send/explain", [
    "$title @s actionbar $(text)",
    `scoreboard players set @s ${SCORES.quiet} ${READING_REVIEWS}`,
  ]),
  define("send/home", [`${IN_THE_SKY} run tp @s $(home)`, `tag @s add ${TAGS.landing}`]),
  define("send/out", [`tag @s remove ${TAGS.leaving}`, call("stand")]),

  // The island's chunk may be loaded only some ticks after the player has arrived.
  define("land", [
    `execute unless data ${found("own")} run return run tag @s remove ${TAGS.landing}`,
    call("land/when_loaded", found("own")),
  ]),
  define("land/when_loaded", [
    `${IN_THE_SKY} positioned $(home) if loaded ~ ~ ~ run ${call("land/safely")}`,
  ]),
  define("land/safely", [
    `tag @s remove ${TAGS.landing}`,
    // Without it, a player whose island was dug out there would fall for ever.
    `setblock ~ ~${FOOTHOLD.y - ARRIVAL.y} ~ ${FOOTHOLD.name} keep`,
    call("stand"),
  ]),

  // Puts a player here, or on top of whatever was built here.
  define("stand", [
    "execute if loaded ~ ~ ~ unless block ~ ~1 ~ minecraft:air positioned over motion_blocking run return run tp @s ~ ~ ~",
    "tp @s ~ ~ ~",
  ]),
];
