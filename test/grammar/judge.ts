import { listReports, reportFor } from "./reports";
import { samplesOf } from "./samples";
import { openSpyglass } from "./spyglass";
import { complaintsThatCount, verdictOn } from "./verdict";

async function judgeVersion(spyglass, records) {
  const judged = [];
  for (const record of records) {
    const { command, files } = record;
    const all = await (files ? spyglass.checkPack(files) : spyglass.checkCommand(command));
    const complaints = record.accepted ? complaintsThatCount(record, all) : all;
    judged.push({ ...record, complaints, verdict: verdictOn(record, complaints) });
  }
  return judged;
}

/** Gives Spyglass's complaints and a verdict to a sample of the records, version by version. */
export async function judgeRecords(reports, records) {
  const samples = samplesOf(records);
  const versions = [...new Set(samples.map(({ version }) => version))];
  const results = [];
  for (const version of versions.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const report = reportFor(version, listReports(reports));
    const spyglass = report && (await openSpyglass(reports, report, version));
    const own = samples.filter((record) => record.version === version);
    try {
      results.push({ version, report, judged: spyglass ? await judgeVersion(spyglass, own) : [] });
    } finally {
      await spyglass?.close();
    }
  }
  return results;
}
