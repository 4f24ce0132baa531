export const NAMESPACE = "classeur_sky";

export const idOf = (name: string): string => `${NAMESPACE}:${name}`;

/** The storage that the bridge writes and the pack reads. Its records are under `live`. */
export const MIRROR = idOf("mirror");
/** The mirror's `stamp` while the module is off. Otherwise it is a digest of the records. */
export const OFF = "off";

/**
 * The pack's scratch storage. The game saves each namespace to one file whenever it has changed, so
 * this one is apart from the mirror, which is large and seldom changes.
 */
export const SCRATCH = `${NAMESPACE}_scratch:player`;

const OURS = "classeur.sky";

/** Its members cannot hurt each other. */
export const TEAM = OURS;
/** Its members can. It only keeps the sidebar on their screens, which goes by a team's colour. */
export const PVP_TEAM = `${OURS}.pvp`;
export const TEAMS = [TEAM, PVP_TEAM];

/** The objective that the sidebar shows. */
export const SIDEBAR = `${OURS}.sidebar`;
/** The storage of the action bar's lines. It changes often, so it too is apart from the mirror. */
export const DISPLAY = `${NAMESPACE}_display:lines`;

/** Only players who are in the sky have scores. */
export const SCORES = {
  /** Holds the pack's variables, whose names start with `#`. */
  work: `${OURS}.work`,
  /** The block where a player was last judged. */
  x: `${OURS}.x`,
  y: `${OURS}.y`,
  z: `${OURS}.z`,
  /** The ticks until a player who stands still is judged again. */
  timer: `${OURS}.timer`,
  rights: `${OURS}.rights`,
  /** 1 in the zone of an island that allows PvP. */
  pvp: `${OURS}.pvp`,
  /** The reviews until the action bar is next written. */
  quiet: `${OURS}.quiet`,
};

/** The values of `SCORES.rights`. */
export const RIGHTS = { none: 0, reach: 1, build: 2, spared: 3 };

/**
 * What the pack must undo is noted in tags. They are saved in the player's own file, with the game
 * mode and the reach, so no crash, rollback or change of name can part them.
 */
export const TAGS = {
  inside: `${OURS}.inside`,
  atHome: `${OURS}.at_home`,
  held: `${OURS}.held`,
  wasAdventure: `${OURS}.was_adventure`,
  outsider: `${OURS}.outsider`,
  leaving: `${OURS}.leaving`,
  landing: `${OURS}.landing`,
};

/** Why the pack moves a player. Each has a message. */
export const REASONS = ["fell", "banned", "closed", "off"] as const;
export type Reason = (typeof REASONS)[number];
