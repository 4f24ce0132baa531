import { USABLE } from "../game/items";
import { USED } from "../game/scoreboard";
import { isSince } from "./eras";
import { eachTime, functionOf, json, type Resource } from "./resources";

export const USE_ADVANCEMENT = "classeur:use";

/** Each player's score is the game time at which they were last using a pack item. */
const LAST_USE = "classeur.last_use";
/**
 * A pause of at most this many ticks does not end a press. It covers the moment between the last
 * pack leaving one hand and the game trying the other hand.
 */
const LONGEST_PAUSE = 5;

const IN_MAIN_HAND = `items entity @s weapon.mainhand *[custom_data~${USABLE}]`;

/** The trigger fires at every tick while the button is held, but only the first tick is a press. */
const presses = eachTime(
  USE_ADVANCEMENT,
  {
    trigger: "minecraft:using_item",
    conditions: { item: { predicates: { "minecraft:custom_data": USABLE } } },
  },
  [
    `scoreboard objectives add ${LAST_USE} dummy`,
    `execute store result score #pause ${LAST_USE} run time query gametime`,
    `scoreboard players operation #pause ${LAST_USE} -= @s ${LAST_USE}`,
    `scoreboard players operation @s ${LAST_USE} += #pause ${LAST_USE}`,
    `execute if score #pause ${LAST_USE} matches 0..${LONGEST_PAUSE} run return 0`,
    // The game always tries the main hand first.
    `execute if ${IN_MAIN_HAND} run return run scoreboard players set @s ${USED} 1`,
    `scoreboard players set @s ${USED} 2`,
  ],
);

const FOXES = "classeur:foxes";
const NO_FOOD = '{function:"minecraft:set_components",components:{"!minecraft:food":{}}}';

/**
 * Before 1.21.2 a usable item has to be food, and a fox eats any food 30 seconds after picking it
 * up. So every 10 seconds, the pack items that foxes carry stop being food.
 */
const foxGuard: Resource[] = [
  { kind: "tags/function", id: "minecraft:load", text: json({ values: [FOXES] }) },
  functionOf(FOXES, [
    `execute as @e[type=minecraft:fox] if ${IN_MAIN_HAND} run item modify entity @s weapon.mainhand ${NO_FOOD}`,
    `schedule function ${FOXES} 10s`,
  ]),
];

/** The files that tell the bridge when a player uses a pack item. */
export const usageResources = (version: string): Resource[] =>
  isSince(version, "1.21.2") ? presses : [...presses, ...foxGuard];
