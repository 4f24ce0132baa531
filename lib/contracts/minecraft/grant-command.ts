export const GRANT_STORAGE = "classeur:grants";
/**
 * The range of a grant's random id. It starts at 2 because 0 and 1 are not random: a failed
 * `random` command stores 0, and a plugin's command of the same name stores 1.
 */
export const TICKETS = { least: 2, most: 2_000_000_000 };

/**
 * The console command that queues a grant in the game's storage. No entry matches `id:0`, so the
 * game adds one, and gives it a random `id` in the same step. The world is therefore never saved
 * with the entry but without its id. If a crash brings the entry back, the site recognises it.
 */
export const grantCommand = (line: string, { isPaper = false } = {}): string =>
  `execute store result storage ${GRANT_STORAGE} queue[{give:"${line}",id:0}].id int 1 ` +
  `run ${isPaper ? "minecraft:" : ""}random value ${TICKETS.least}..${TICKETS.most}`;
