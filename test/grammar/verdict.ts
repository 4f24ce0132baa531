/** Keys that Spyglass rightly does not know, and that are there on purpose. */
const INTENDED_KEYS = [
  // Paper saves keys of its own on entities, and Spyglass knows only vanilla's.
  /Unknown key “(Paper|Bukkit|Spigot)\./,
  // A pack that spans 1.21.9 needs these two keys, which the earlier versions ignore.
  /^pack\.mcmeta: Unknown key “(min|max)_format”/,
  // A probe asks for a key by this name, to see how the game says that a key is missing.
  /Unknown key “classeur_nothing”/,
];

export const testsTheSimulator = (test) => /^simulator[\\/]/.test(test);

/**
 * A warning counts as much as an error, since it usually means that the game would silently ignore
 * something. The simulator's own tests are excused: they show that it ignores the same things.
 */
export function complaintsThatCount({ test }, complaints) {
  const isExcused = (message) =>
    testsTheSimulator(test) || INTENDED_KEYS.some((key) => key.test(message));
  return complaints.filter(({ message, isWarning }) => !isWarning || !isExcused(message));
}

/**
 * Compares the two judges. What is wrong on purpose, such as a version probe or a test of bad
 * input, needs no list of exceptions, because the simulator refuses it too.
 *
 * - `fault`: the simulator accepted what Spyglass refuses, so a test passed on a mistake.
 * - `stricter`: the simulator refused what Spyglass accepts. That is no failure, because the
 *   simulator knows only part of the game, and Spyglass knows nothing of permissions.
 */
export function verdictOn({ accepted }, complaints) {
  if (complaints.length > 0) return accepted ? "fault" : "both refuse";
  return accepted ? "both accept" : "stricter";
}
