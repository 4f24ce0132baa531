import { addObjective, listObjectives, removeObjective, sha256 } from "@/module-kit/bridge";
import type { Game } from "@/module-kit/bridge";
import { GROUP_SIZE, MAX_GROUPS, METER_STORAGE, STATISTIC_PREFIX } from "../pack/meter-names";
import { hasStamp, merging, write } from "../storage";
import { criterionOf } from "./statistics";

export const MAX_WATCHED = GROUP_SIZE * MAX_GROUPS;

const modify = (path: string, how: string) => `data modify storage ${METER_STORAGE} ${path} ${how}`;
const remove = (path: string) => `data remove storage ${METER_STORAGE} ${path}`;

/** A macro needs all its arguments, so the last group repeats its last name. */
const groupsOf = (names: string[]) =>
  Array.from({ length: Math.ceil(names.length / GROUP_SIZE) }, (_, group) =>
    Array.from(
      { length: GROUP_SIZE },
      (_, index) => `s${index}:"${names[group * GROUP_SIZE + index] ?? names.at(-1)}"`,
    ),
  );

/** Builds a draft and then swaps it in, so that the pack never reads half of the statistics. */
function listing(game: Game, names: string[]): string[] {
  if (names.length === 0) return [remove("watched")];
  const groups = groupsOf(names);
  return [
    modify("draft", `set value [${groups.map(() => "{}").join()}]`),
    ...groups.flatMap((entries, index) => merging(game, METER_STORAGE, `draft[${index}]`, entries)),
    modify("watched", `set from storage ${METER_STORAGE} draft`),
    remove("draft"),
  ];
}

/**
 * Makes the game count these statistics and no others. Those that it does not have are added to
 * `unknown`, and are not tried again. The pack gets the list before any objective is added.
 * Otherwise it could fail to forget what a player did before entering the sky.
 */
export async function watch(game: Game, names: string[], unknown: Set<string>): Promise<void> {
  const stamp = sha256(names.join()).slice(0, 16);
  if (!(await hasStamp(game, METER_STORAGE, stamp))) {
    const stamping = modify("stamp", `set value "${stamp}"`);
    for (const command of [remove("stamp"), ...listing(game, names), stamping])
      await write(game, command);
  }
  const present = await listObjectives(game);
  for (const name of names) {
    const objective = STATISTIC_PREFIX + name;
    if (present.delete(objective) || unknown.has(name)) continue;
    if (!(await addObjective(game, objective, criterionOf(name)))) unknown.add(name);
  }
  for (const objective of present)
    if (objective.startsWith(STATISTIC_PREFIX)) await removeObjective(game, objective);
}
