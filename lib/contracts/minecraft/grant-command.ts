export const GRANT_STORAGE = "classeur:grants";
/** A `random` that fails stores 0, and a plugin that has taken its name stores 1. */
export const TICKETS = { least: 2, most: 2_000_000_000 };

/**
 * The path matches no entry, so the game adds one, and draws its `id` in the same step. That id is
 * in every save that has the entry, so an entry that a crash brings back is known for what it is.
 */
export const grantCommand = (line: string, { isPaper = false } = {}): string =>
  `execute store result storage ${GRANT_STORAGE} queue[{give:"${line}",id:0}].id int 1 ` +
  `run ${isPaper ? "minecraft:" : ""}random value ${TICKETS.least}..${TICKETS.most}`;
