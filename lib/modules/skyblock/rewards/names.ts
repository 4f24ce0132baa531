const REWARD = { isExchange: false, isReversible: true } as const;

export const REWARD_OPERATIONS = {
  sky_quest: REWARD,
  sky_milestone: REWARD,
  sky_bonus: REWARD,
  sky_starting_coins: REWARD,
} as const;

export const REWARD_NOTICES = {
  sky_coins_granted: { page: "/skyblock/wallet", isToldInGame: true },
  sky_reward_cut: { page: "/skyblock/wallet", isToldInGame: true },
} as const;

export const REWARD_ASSETS = { credits: { isTradable: false } } as const;

/** The module's only asset. */
export const CREDITS = "credits:skyblock";
