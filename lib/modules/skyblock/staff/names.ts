// The names that staff's decisions add to the manifest.

export const STAFF_REFUSALS = {
  sky_same_faction: 409,
  sky_player_has_no_faction: 409,
  sky_fate_changed: 409,
  sky_status_changed: 409,
  sky_owner_unfit: 409,
} as const;

const notice = { page: "/skyblock", isToldInGame: true } as const;

export const STAFF_NOTICES = {
  sky_moved: notice,
  sky_removed: notice,
  sky_restored: notice,
  sky_unnamed: notice,
} as const;
