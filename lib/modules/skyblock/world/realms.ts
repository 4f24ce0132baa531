/** The module's three void dimensions. An island has the same cell in each. */
export const REALMS = ["sky", "nether", "end"] as const;
export type Realm = (typeof REALMS)[number];

export const DIMENSIONS = {
  sky: "classeur:sky",
  nether: "classeur:sky_nether",
  end: "classeur:sky_end",
} as const satisfies Record<Realm, string>;
