// The names that bridges add to the manifest.

export const BRIDGE_REFUSALS = {
  sky_no_anchors: 409,
  sky_other_has_no_anchors: 409,
  sky_own_island: 422,
  sky_not_neighbours: 409,
  sky_already_joined: 409,
  sky_site_closed: 403,
  sky_site_banned: 403,
  sky_reopen_too_soon: 429,
  sky_unknown_bridge: 404,
  sky_not_your_bridge: 403,
  sky_no_site: 409,
  sky_several_sites: 409,
  sky_already_validated: 409,
  sky_not_reopenable: 409,
  sky_attempt_too_soon: 429,
} as const;

export type BridgeRefusal = keyof typeof BRIDGE_REFUSALS;

const notice = { page: "/skyblock", isToldInGame: true } as const;

/** Each carries the bridge's id as its amount. */
export const BRIDGE_NOTICES = {
  sky_site_opened: notice,
  sky_site_cancelled: notice,
  sky_deck_failed: notice,
  sky_deck_validated: notice,
  sky_deck_broken: notice,
} as const;
