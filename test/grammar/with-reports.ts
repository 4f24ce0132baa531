import { describeWithProgram } from "../needs-program";
import { REPORTS } from "./settings";
import { summarise } from "./summary";

export const describeWithReports = describeWithProgram(REPORTS);

/** Runs the whole check on these records. By default, the simulator has accepted each of them. */
export async function check(records) {
  // Spyglass is large, so it is loaded only by the tests that run.
  const { judgeRecords } = await import("./judge");
  const whole = records.map((record) => ({ accepted: true, test: "bridge/a.test.ts", ...record }));
  const results = await judgeRecords(REPORTS, whole);
  return { ...summarise(results), judged: results.flatMap(({ judged }) => judged) };
}
