import type { Release } from "../release";
import { choicesOf } from "../terrain/states";
import type { Character } from "./character";
import { isItem } from "./item-ids";
import { ids, isMob } from "./registries";
import { countStatistic } from "./scoreboard";
import type { World } from "./world";

const CUSTOM = ids("animals_bred deaths fish_caught leave_game mob_kills play_time player_kills");

/** What each type of statistic is kept for. */
const SUBJECTS = {
  mined: (id: string, release: Release) => choicesOf(id, release) !== undefined,
  ...{ picked_up: isItem, crafted: isItem, used: isItem, broken: isItem, dropped: isItem },
  ...{ killed: isMob, killed_by: isMob },
  custom: (id: string) => CUSTOM.includes(id),
};
export type StatisticType = keyof typeof SUBJECTS;

export const hasStatistic = (type: string, id: string, release: Release): boolean =>
  Object.hasOwn(SUBJECTS, type) && SUBJECTS[type as StatisticType](id, release);

/** An objective gains what the statistic gains. It never takes the player's lifetime total. */
export function award(world: World, player: Character, type: StatisticType, id: string, count = 1) {
  const criterion = `minecraft.${type}:${id.replace(":", ".")}`;
  countStatistic(world.level.scoreboard, criterion, player.name, count);
}
