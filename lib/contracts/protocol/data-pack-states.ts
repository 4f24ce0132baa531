/** The codes of a server's `dataPack` status that the admin pages explain. */
export const DATA_PACK_STATES = [
  "loaded",
  "outdated",
  "absent",
  "no_files",
  "disabled",
  "failed",
  "unsupported",
  "turned_off",
] as const;

export type DataPackState = (typeof DATA_PACK_STATES)[number];
