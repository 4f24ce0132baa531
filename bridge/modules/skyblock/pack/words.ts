// The pieces from which the pack's commands are written.
import { functionOf } from "@/module-kit/bridge";
import { DISPLAY, idOf, MIRROR, SCORES, SCRATCH } from "./names";

export const define = (name: string, commands: string[]) => functionOf(idOf(name), commands);

/** With `values`, the function is a macro that takes its arguments from there. */
export const call = (name: string, values?: string): string =>
  `function ${idOf(name)}${values ? ` with ${values}` : ""}`;

export const variable = (name: string): string => `#${name} ${SCORES.work}`;

/** A record of the mirror, or a part of one. */
export const mirrored = (path: string): string => `storage ${MIRROR} live.${path}`;

/** A record of the display. */
export const displayed = (path: string): string => `storage ${DISPLAY} live.${path}`;

/** What has been found out about the player who is being judged. */
export const found = (path: string): string => `storage ${SCRATCH} found.${path}`;

export const copy = (to: string, from: string): string => `data modify ${to} set from ${from}`;

/** Rounds down. A number that is missing gives 0. */
export const read = (name: string, from: string): string =>
  `execute store result score ${variable(name)} run data get ${from}`;

export const calculate = (name: string, operator: string, other: string): string =>
  `scoreboard players operation ${variable(name)} ${operator} ${variable(other)}`;

/** A condition on the realm that the player is in. The realms are numbered from 1. */
export const IN_SKY = `score ${variable("realm")} matches 1`;
