import { MinimalReporter } from "vitest/node";

/**
 * What `npm test` and `npm run test:slow` print: a dot for each file that passes, each failure in
 * full with its logs, and one line of totals. Vitest's own totals would count the tests of the
 * other suite as skipped.
 */
export default class ShortReporter extends MinimalReporter {
  counts = { passed: 0, failed: 0, skipped: 0 };

  onTestModuleEnd(file) {
    super.onTestModuleEnd(file);
    if (file.state() === "passed") process.stdout.write("·");
    const isSlowSuite = this.ctx.config.tagsFilter.includes("slow");
    for (const test of file.children.allTests())
      if (test.tags.includes("slow") === isSlowSuite) this.counts[test.result().state]++;
  }

  reportTestSummary(files, errors) {
    const failedFiles = files.filter(({ result }) => result?.state === "fail").length;
    const counts = {
      ...this.counts,
      "file(s) at fault": failedFiles,
      "stray error(s)": errors.length,
    };
    const totals = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([outcome, count]) => `${count} ${outcome}`);
    const seconds = Math.round((this.end - this.start) / 1000);
    this.log(`\nUnit tests: ${totals.join(", ")} (${seconds} s)\n`);
  }
}
