// The names that quests add to the manifest.

export const QUEST_REFUSALS = {
  sky_unknown_quest: 404,
  sky_quest_unfinished: 409,
  sky_quest_claimed: 409,
  sky_no_quest_done: 409,
} as const;

export const QUEST_NOTICES = {
  /** Its amount is the quest's id. */
  sky_quest_done: { page: "/skyblock/quests", isToldInGame: true },
} as const;
