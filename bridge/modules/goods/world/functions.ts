// The functions of the module's data pack. The game runs a whole function between two ticks, so no
// player can act between its test and its effect. A line that fails is skipped and the function goes
// on, so every effect waits for a test that has passed, and never for one that has not failed.

export const NAMESPACE = "classeur_goods";
/** Holds the guards, and the scores that the functions work with. */
export const OBJECTIVE = "classeur.goods";
/** Holds the number of the last save, and a copy of each stack that is taken but not yet reported. */
export const LEDGER = `${NAMESPACE}:ledger`;

/**
 * A desk is where a copy waits until the site has accepted it. Each desk is a storage with a file of
 * its own, so that a huge item cannot make another player's copy unreadable.
 */
export const DESKS = Array.from({ length: 32 }, (_, number) => `${NAMESPACE}_${number}:desk`);

/** What the functions return. */
export const RESULTS = {
  failed: 0,
  done: 1,
  creative: 2,
  empty: 3,
  changed: 4,
  away: 5,
  full: 6,
  bulky: 7,
  upgraded: 8,
  blocked: 9,
  several_tridents: 10,
  /** The command that changes the slot has worked, and yet the slot is not as it should be. */
  disturbed: 11,
} as const;

/** `free_slot` returns this plus the slot's number. */
export const FIRST_SLOT = 100;

const { failed, done, creative, empty, changed, away, full, bulky, upgraded, blocked } = RESULTS;

const HERE = "~ ~ ~";
const SIDES = ["~1 ~ ~", "~-1 ~ ~", "~ ~1 ~", "~ ~-1 ~", "~ ~ ~1", "~ ~ ~-1"];
const enclosed = (centre: string, side: string) =>
  [`if block ${HERE} ${centre}`, ...SIDES.map((at) => `if block ${at} ${side}`)].join(" ");
const IS_OURS = enclosed("minecraft:barrel", "minecraft:barrier");

const FLAG = `#flag ${OBJECTIVE}`;
const TRIDENTS = `#tridents ${OBJECTIVE}`;
const COPY = "$(desk) copies.$(id)";
const WORK = `${NAMESPACE}:work`;
const SLOT = "container.$(slot)";

const LABEL = 'Items[{Slot:1b}].components."minecraft:custom_data"';
const IS_LABELLED = `if data block ${HERE} ${LABEL}{parcel:"$(parcel)"}`;

const REFUSE_CREATIVE = `execute if entity @s[gamemode=creative] run return ${creative}`;
/** An item given on the death screen vanishes when the player respawns. */
const REFUSE_DEAD = `execute if data entity @s {Health:0.0f} run return ${away}`;
/** These stacks need their slots back, or they fall when the player closes the screen. */
const REFUSE_BUSY = ["player.cursor", "player.crafting.*"].map(
  (slots) => `execute if items entity @s ${slots} * run return ${away}`,
);

/**
 * Sets the flag to 0 if two pieces of data are identical. The game has no such test, but it refuses
 * to overwrite a value with an equal one. `dropped` are the keys of the first that do not count.
 */
const compare = (first: string, second: string, dropped: string[] = []) => [
  `scoreboard players set ${FLAG} 1`,
  `data modify storage ${WORK} value set from ${first}`,
  ...dropped.map((key) => `data remove storage ${WORK} value.${key}`),
  `execute if data ${second} store success score ${FLAG} run data modify storage ${WORK} value set from ${second}`,
  `data remove storage ${WORK} value`,
];

const IS_SAME = `score ${FLAG} matches 0`;

/** A move adds its receipt first, since a player who has too many tags can take no more. */
const addReceipt = (conditions: string) => [
  `scoreboard players set ${FLAG} 0`,
  `execute ${conditions} store success score ${FLAG} run tag @s add $(receipt)`,
  `execute unless score ${FLAG} matches 1 run return ${failed}`,
];

/** The steps that run a move's change to a slot, and set the flag to 1 only if it has worked. */
const CHANGE = `store success score ${FLAG} run`;

/**
 * Ends a move whose slot is not as it should be. Data packs and plugins can react to a slot's change
 * before our next line, and refill or empty it. So only a change that failed is known to be harmless.
 */
const END_BADLY = [
  `execute if score ${FLAG} matches 1 run return ${RESULTS.disturbed}`,
  "tag @s remove $(receipt)",
  `return ${failed}`,
];

/** Books, and what can hold them, are the only way for a player to make an item very large. */
const BULKY_PATHS = [
  '"minecraft:bundle_contents"[].components',
  ...["writable_book_content", "written_book_content", "bundle_contents", "container"].map(
    (inner) => `"minecraft:container"[].item.components."minecraft:${inner}"`,
  ),
];

const LINES = {
  /** Builds the barrel and its shell, but only over air and what is left of an earlier shell. */
  build: [
    `execute ${IS_OURS} run return ${done}`,
    `execute ${enclosed("minecraft:air", "minecraft:air")} run function ${NAMESPACE}:set_blocks`,
    `execute ${enclosed("minecraft:air", "minecraft:barrier")} run function ${NAMESPACE}:set_blocks`,
    `execute ${IS_OURS} run return ${done}`,
    `execute if block ${HERE} minecraft:air run return ${blocked}`,
    `execute unless block ${HERE} minecraft:air run return ${blocked}`,
    // Both tests fail while the chunk is not loaded.
    `return ${failed}`,
  ],
  set_blocks: [
    ...SIDES.map((at) => `setblock ${at} minecraft:barrier`),
    `setblock ${HERE} minecraft:barrel`,
  ],
  demolish: [`execute ${IS_OURS} run function ${NAMESPACE}:clear_blocks`, `return ${done}`],
  clear_blocks: [
    `data remove block ${HERE} Items`,
    ...[HERE, ...SIDES].map((at) => `setblock ${at} minecraft:air`),
  ],
  empty_barrel: [`execute ${IS_OURS} run data remove block ${HERE} Items`, `return ${done}`],
  clear_desks: [...DESKS.map((desk) => `data remove storage ${desk} copies`), `return ${done}`],

  copy: [
    REFUSE_CREATIVE,
    `execute unless items entity @s ${SLOT} * run return ${empty}`,
    "data remove storage $(desk) copies",
    `data modify storage ${COPY}.stack set from entity @s Inventory[{Slot:$(slot)b}]`,
    `execute unless data storage ${COPY}.stack run return ${failed}`,
    `data remove storage ${COPY}.stack.Slot`,
    ...BULKY_PATHS.map(
      (path) => `execute if data storage ${COPY}.stack.components.${path} run return ${bulky}`,
    ),
    `return ${done}`,
  ],

  /**
   * Places a parcel. Returns `done` if the game has loaded the very stack that the label describes,
   * `upgraded` if only the count is the same, and `changed` if not even that is.
   */
  unpack: [
    `execute ${IS_OURS} run place template ${NAMESPACE}:$(parcel) ${HERE}`,
    `scoreboard players set ${FLAG} -1`,
    `execute ${IS_LABELLED} store result score ${FLAG} if items block ${HERE} container.0 *`,
    `execute unless score ${FLAG} matches 0.. run return ${failed}`,
    `execute unless score ${FLAG} matches $(count) run return ${changed}`,
    ...compare(`block ${HERE} Items[{Slot:0b}]`, `block ${HERE} ${LABEL}.stack`, ["Slot"]),
    `execute if ${IS_SAME} run return ${done}`,
    `execute if score ${FLAG} matches 1 run return ${upgraded}`,
    // Every test fails if the objective has been removed.
    `return ${failed}`,
  ],

  /** Whether the label, which the game has not interpreted, is identical to a copy. */
  matches_copy: [
    ...compare(`block ${HERE} ${LABEL}.stack`, `storage ${COPY}.stack`),
    `execute ${IS_LABELLED} if ${IS_SAME} run return ${done}`,
    `return ${changed}`,
  ],

  take: [
    REFUSE_CREATIVE,
    ...compare("entity @s Inventory[{Slot:$(slot)b}]", `storage ${COPY}.stack`, ["Slot"]),
    `execute unless ${IS_SAME} run return ${changed}`,
    // A player who is aiming a trident can still throw it for a tick after its slot is replaced.
    // `clear` does not have that flaw, but it cannot be given a slot.
    `scoreboard players set ${TRIDENTS} 0`,
    `execute if items entity @s ${SLOT} minecraft:trident store result score ${TRIDENTS} run clear @s minecraft:trident 0`,
    `execute if score ${TRIDENTS} matches 2.. run return ${RESULTS.several_tridents}`,
    ...addReceipt(`if items entity @s ${SLOT} *`),
    `execute if score ${TRIDENTS} matches 1 ${CHANGE} clear @s minecraft:trident 1`,
    `execute if score ${TRIDENTS} matches 0 ${CHANGE} item replace entity @s ${SLOT} with minecraft:air`,
    `execute unless items entity @s ${SLOT} * run return run function ${NAMESPACE}:note_taken {ledger:"$(ledger)",desk:"$(desk)",id:"$(id)",player:"$(player)",version:$(version)}`,
    ...END_BADLY,
  ],
  note_taken: [
    `data modify storage $(ledger) taken append value {id:"$(id)",player:"$(player)",version:$(version)}`,
    `data modify storage $(ledger) taken[-1].stack set from storage ${COPY}.stack`,
    `return ${done}`,
  ],

  free_slot: [
    REFUSE_DEAD,
    ...REFUSE_BUSY,
    ...Array.from(
      { length: 36 },
      (_, slot) =>
        `execute unless items entity @s container.${slot} * run return ${FIRST_SLOT + slot}`,
    ),
    `return ${full}`,
  ],

  hand_over: [
    `execute if entity @s[tag=$(receipt)] run return ${done}`,
    REFUSE_DEAD,
    ...REFUSE_BUSY,
    `execute if items entity @s ${SLOT} * run return ${changed}`,
    ...addReceipt(`${IS_LABELLED} if items block ${HERE} container.0 *`),
    `execute ${CHANGE} item replace entity @s ${SLOT} from block ${HERE} container.0`,
    `data remove block ${HERE} Items`,
    `execute if items entity @s ${SLOT} * run return ${done}`,
    ...END_BADLY,
  ],
};

export type FunctionName = keyof typeof LINES;

/** The lines of each function. The game fills in the arguments of those that start with `$`. */
export const FUNCTIONS = Object.entries(LINES).map(([name, lines]) => ({
  id: `${NAMESPACE}:${name}`,
  lines: lines.map((line) => (line.includes("$(") ? `$${line}` : line)),
}));
