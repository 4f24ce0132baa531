import { addRewards, type Reward } from "../rewards/reward";
import type { Prize } from "./quest";

export const prizeAsReward = ({ item, pack, count }: Prize): Reward =>
  item === undefined ? { packs: { [pack]: count } } : { items: { [item]: count } };

export const rewardOf = (credits: number, prizes: readonly Prize[]) =>
  addRewards([{ credits }, ...prizes.map(prizeAsReward)]);

/** Before the claim, every prize that may come. After it, those that did. */
export const prizesShown = (prizes: readonly Prize[]): Prize[] =>
  prizes.filter(({ isWon }) => isWon !== false);

export const isUncertain = ({ chance, isWon }: Prize): boolean =>
  chance < 100 && isWon === undefined;
