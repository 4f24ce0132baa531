import type { Objective } from "./catalog";

/** The objectives that one version of the config dealt from, and how many each player got. */
export interface DealRound {
  /** `seed` is the id that the objective had then, on which the luck of the deal depends. */
  pile: { id: string; seed: string }[];
  /** 0 deals the whole pile. */
  count: number;
}

/** What a version that is published during a day or a week keeps of the objectives already dealt. */
export interface HeldDeal {
  /** The local day on which the period began. */
  start: string;
  publishedAtMs: number;
  endsAtMs: number;
  /** Oldest first. */
  rounds: DealRound[];
  /** The objectives that were changed or deleted during the period, as they were dealt. */
  kept: Objective[];
}

export type HeldDeals = Partial<Record<Objective["period"], HeldDeal>>;
