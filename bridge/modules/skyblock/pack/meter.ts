import type { Resource } from "@/module-kit/bridge";
import {
  BATCH_SIZE,
  GROUP_SIZE,
  LABELS,
  MAX_GROUPS,
  METER_STORAGE,
  METER_SCORES,
  PRESENT,
  scoreOfLabel,
  STATISTIC_PREFIX,
} from "./meter-names";
import { SCRATCH, TAGS } from "./names";
import { call, copy, define, variable } from "./words";

/** A round reads every player who is in the sky. It starts this long after the last, or later. */
export const ROUND_TICKS = 40;
/** These two bound the cost of a tick, however many players are online. */
const READ_PER_TICK = 2;
const MET_PER_TICK = 5;
/** While this many notes wait for the bridge, there are no rounds, and work adds up in the scores. */
export const LONGEST_QUEUE = 1000;

const { counted, due, away } = METER_SCORES;
const RANDOM = "random value 1..2000000000";

const stored = (path: string) => `storage ${METER_STORAGE} ${path}`;
const scratch = (path: string) => `storage ${SCRATCH} ${path}`;
const set = (name: string, value: number) => `scoreboard players set ${variable(name)} ${value}`;
const range = (length: number) => Array.from({ length }, (_, index) => index);

const GROUPS = range(MAX_GROUPS).map((index) => stored(`watched[${index}]`));
const ARGUMENTS = range(GROUP_SIZE).map((index) => `$(s${index})`);

const noting = (holder: string, name: string) =>
  `$execute if score ${holder} ${STATISTIC_PREFIX}${name} matches 1.. store success score ${variable("has_risen")} store result ${scratch(`note.rises."${name}"`)} int 1 run scoreboard players get ${holder} ${STATISTIC_PREFIX}${name}`;
const resetting = (holder: string, name: string) =>
  `$scoreboard players reset ${holder} ${STATISTIC_PREFIX}${name}`;

const IS_DUE = `scores={${due}=1,${away}=${PRESENT}}`;

const meeting = (filter: string) =>
  `execute as @a[${filter},limit=${MET_PER_TICK}] run ${call("meter/meet")}`;

/** Decides whose statistics are read, and when. */
const TURNS = [
  define("meter/load", [
    // The world may have gone back to an earlier save, so no visit may go on with its old number.
    `scoreboard objectives remove ${away}`,
    call("meter/set_up"),
  ]),
  define("meter/set_up", [
    ...[counted, due].map((name) => `scoreboard objectives add ${name} dummy`),
    // Without its labels a note would be nobody's, so every visit starts again if one was missing.
    ...LABELS.flatMap((label) => [
      `execute store success score ${variable("was_missing")} run scoreboard objectives add ${scoreOfLabel(label)} dummy`,
      `execute if score ${variable("was_missing")} matches 1 run scoreboard players reset * ${counted}`,
    ]),
    `scoreboard objectives add ${away} minecraft.custom:minecraft.leave_game`,
  ]),

  define("meter/tick", [
    `execute unless data ${stored("watched")} run return 0`,
    // A selector cannot find a score that is not set.
    ...[counted, away].map((name) => `scoreboard players add @a ${name} 0`),
    meeting(`tag=${TAGS.inside},scores={${counted}=0}`),
    meeting(`tag=!${TAGS.inside},scores={${counted}=1}`),
    meeting(`scores={${away}=${PRESENT + 1}..}`),
    `execute as @a[${IS_DUE},limit=${READ_PER_TICK}] run ${call("meter/read")}`,
    `scoreboard players remove ${variable("round")} 1`,
    `execute if score ${variable("round")} matches ..0 unless entity @a[${IS_DUE}] run ${call("meter/round")}`,
    "return 1",
  ]),

  define("meter/round", [
    set("round", ROUND_TICKS),
    // Someone may have removed an objective.
    call("meter/set_up"),
    `execute unless data ${stored(`queue[${LONGEST_QUEUE - 1}]`)} run scoreboard players set @a[scores={${counted}=1}] ${due} 1`,
  ]),

  // A player has logged in, or has entered or left the sky. What their name holds is read under the
  // former labels, so it goes to whoever did it, even if someone else has taken the name since.
  define("meter/meet", [
    `execute if score @s ${counted} matches 1 run ${call("meter/read")}`,
    `scoreboard players set @s ${away} ${PRESENT}`,
    `execute if entity @s[tag=${TAGS.inside}] run return run ${call("meter/visit")}`,
    `scoreboard players set @s ${counted} 0`,
  ]),

  define("meter/visit", [
    ...GROUPS.map(
      (group) =>
        `execute if score @s ${counted} matches 0 if data ${group} run ${call("meter/reset", group)}`,
    ),
    `scoreboard players set @s ${counted} 1`,
    copy(scratch("uuid"), "entity @s UUID"),
    ...LABELS.slice(0, 4).map(
      (label, index) =>
        `execute store result score @s ${scoreOfLabel(label)} run data get ${scratch(`uuid[${index}]`)}`,
    ),
    `execute store result score @s ${scoreOfLabel("visit")} run ${RANDOM}`,
    `scoreboard players set @s ${scoreOfLabel("number")} 0`,
  ]),
];

/** Moves all of a player's statistics into one note, at one instant. */
const READING = [
  define("meter/read", [
    `scoreboard players set @s ${due} 0`,
    `data remove ${scratch("note")}`,
    ...GROUPS.flatMap((group) => [
      set("has_risen", 0),
      `execute if data ${group} run ${call("meter/note", group)}`,
      `execute if score ${variable("has_risen")} matches 1 run ${call("meter/reset", group)}`,
    ]),
    `execute if data ${scratch("note")} run ${call("meter/file")} {holder:"@s"}`,
  ]),
  define(
    "meter/note",
    ARGUMENTS.map((name) => noting("@s", name)),
  ),
  define(
    "meter/reset",
    ARGUMENTS.map((name) => resetting("@s", name)),
  ),

  define("meter/file", [
    `$scoreboard players add $(holder) ${scoreOfLabel("number")} 1`,
    ...LABELS.map(
      (label) =>
        `$execute store result ${scratch(`note.${label}`)} int 1 run scoreboard players get $(holder) ${scoreOfLabel(label)}`,
    ),
    `data modify ${stored("queue")} append from ${scratch("note")}`,
  ]),

  // No selector finds a player who has left, and no command gives a name. So the bridge gives it,
  // with the statistics that it holds: reading them all would make the game parse each group again.
  define("meter/read_absent", [
    `$execute if score $(holder) ${away} matches ${PRESENT} run return 0`,
    `$execute unless score $(holder) ${counted} matches 1 run return 0`,
    `data remove ${scratch("note")}`,
    `execute if data ${stored("absent[0]")} run ${call("meter/note_absent", stored("absent[0]"))}`,
    `$execute if data ${scratch("note")} run ${call("meter/file")} {holder:"$(holder)"}`,
    "return 1",
  ]),
  define("meter/note_absent", [
    noting("$(holder)", "$(name)"),
    resetting("$(holder)", "$(name)"),
    `data remove ${stored("absent[0]")}`,
    `execute if data ${stored("absent[0]")} run ${call("meter/note_absent", stored("absent[0]"))}`,
  ]),
];

/** The bridge calls `next_batch` once the notes of the last batch are on its disk. */
const HANDING_OVER = [
  define("meter/next_batch", [
    `data modify ${stored("batch")} set value {notes:[]}`,
    `execute store result ${stored("batch.id")} int 1 run ${RANDOM}`,
    `execute if data ${stored("queue[0]")} run ${call("meter/fill_batch")}`,
    "return 1",
  ]),
  define("meter/fill_batch", [
    `data modify ${stored("batch.notes")} append from ${stored("queue[0]")}`,
    `data remove ${stored("queue[0]")}`,
    `execute if data ${stored("queue[0]")} unless data ${stored(`batch.notes[${BATCH_SIZE - 1}]`)} run ${call("meter/fill_batch")}`,
  ]),
];

/** Counts the work that players do in the sky. It does nothing until the bridge sets `watched`. */
export const METER: Resource[] = [...TURNS, ...READING, ...HANDING_OVER];
