/** The folder of the game's reports and of Spyglass's schemas. Without it, nothing is checked. */
export const REPORTS = process.env.MINECRAFT_REPORTS || undefined;

/** The folder where tests note what their simulators saw. `scripts/test.js` makes one for a run. */
export const RECORDS = process.env.GRAMMAR_RECORDS || undefined;
