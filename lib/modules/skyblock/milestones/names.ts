// The names that milestones add to the manifest.

export const MILESTONE_REFUSALS = {
  sky_unknown_milestone: 404,
  sky_milestone_ahead: 409,
  sky_milestone_claimed: 409,
  sky_milestone_had: 409,
  sky_no_milestone: 409,
} as const;

const notice = { page: "/skyblock/quests#milestones", isToldInGame: true } as const;

export const MILESTONE_NOTICES = {
  /** It takes the place of `sky_level`, and likewise has the island's level as its amount. */
  sky_milestone: notice,
  /** Its amount is the number of milestones that the other player claimed. */
  sky_milestones_claimed: notice,
} as const;
