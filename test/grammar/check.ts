// Judges what the tests recorded. `scripts/test.js` runs this after them.
import { judgeRecords } from "./judge";
import { readRecords } from "./records";
import { RECORDS, REPORTS } from "./settings";
import { summarise } from "./summary";

const results = await judgeRecords(REPORTS, readRecords(RECORDS));
const { text, passed } = summarise(results, { listsStricter: process.argv.includes("--verbose") });
console.log(text);
process.exitCode = passed ? 0 : 1;
