// The names that levels add to the manifest.

export const LEVEL_REFUSALS = { sky_scan_too_soon: 429 } as const;

/** Each carries the island's level as its amount. */
const notice = { page: "/skyblock", isToldInGame: true } as const;

export const LEVEL_NOTICES = {
  sky_level: notice,
  sky_scanned: notice,
  sky_scan_failed: notice,
} as const;
