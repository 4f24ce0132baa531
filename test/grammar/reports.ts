import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const BY_PARTS = new Intl.Collator("en", { numeric: true });

/** Releases that only fixed bugs, each with the release whose grammar it shares. */
const HOTFIXES = { "1.20.6": "1.20.5", "1.21.10": "1.21.9" };

/** A snapshot, such as `26.3-snapshot-9`, stands for the release that it leads to. */
const releaseOf = (report) => report.replace(/-.*/, "");

/** The versions that have a report in this folder. */
export const listReports = (folder) =>
  readdirSync(folder).flatMap((name) => /^commands-(.+)\.json$/.exec(name)?.[1] ?? []);

/**
 * The report that judges a version: its own, or else the next later one. An earlier report would
 * refuse what the version added, so a version later than every report has none.
 */
export function reportFor(version, reports) {
  if (reports.includes(version)) return version;
  return reports
    .filter((report) => BY_PARTS.compare(releaseOf(report), HOTFIXES[version] ?? version) >= 0)
    .sort(BY_PARTS.compare)[0];
}

export function readReport(folder, report) {
  const read = (name) => JSON.parse(readFileSync(path.join(folder, `${name}.json`), "utf8"));
  const registries = Object.entries(read(`registries-${report}`)).map(([name, { entries }]) => [
    name.replace(/^minecraft:/, ""),
    Object.keys(entries),
  ]);
  return {
    commands: read(`commands-${report}`),
    registries: Object.fromEntries(registries),
    schemas: read("symbols"),
  };
}
