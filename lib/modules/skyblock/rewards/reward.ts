import type { Catalog } from "@/module-kit/files";
import { packFor } from "../config/packs";

/** What a quest, a milestone or the production bonus gives. */
export interface Reward {
  credits?: number;
  /** Counts by the game's id, such as `minecraft:torch`. They go to the claim box. */
  items?: Readonly<Record<string, number>>;
  /** Counts by pack, as skyblock.yml names it. They go to the vault. */
  packs?: Readonly<Record<string, number>>;
}

function addCounts(lists: readonly Reward["items"][]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const [id, count] of lists.flatMap((list) => Object.entries(list ?? {})))
    totals.set(id, (totals.get(id) ?? 0) + count);
  return Object.fromEntries(totals);
}

/** Several rewards as one. */
export const addRewards = (rewards: readonly Reward[]): Required<Reward> => ({
  credits: rewards.reduce((total, { credits = 0 }) => total + credits, 0),
  items: addCounts(rewards.map(({ items }) => items)),
  packs: addCounts(rewards.map(({ packs }) => packs)),
});

/** The reward without the packs that the catalog does not have, since those cannot be paid. */
export const payablePart = (catalog: Catalog, reward: Required<Reward>): Required<Reward> => ({
  ...reward,
  packs: Object.fromEntries(Object.entries(reward.packs).filter(([id]) => packFor(catalog, id))),
});
