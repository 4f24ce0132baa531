import path from "node:path";
import { countRegionFile, type FileCount } from "@/lib/modules/skyblock/region/count-file";
import { RegionFault } from "@/lib/modules/skyblock/region/fault";
import { localGameFiles, OperatorError } from "@/module-kit/command-line";
import { sum } from "@/module-kit/shared";

const withCommas = (count: number) => count.toLocaleString("en");
const chunks = (count: number, kind: string) =>
  `${withCommas(count)} ${kind} ${count === 1 ? "chunk" : "chunks"}`;

function tableOf(rows: [string, number][], { full, unfinished }: FileCount): string {
  const total = withCommas(sum(rows.map(([, count]) => count)));
  return [
    ...rows.map(([name, count]) => `${withCommas(count).padStart(total.length)}  ${name}`),
    `${total}  blocks in ${chunks(full, "full")}` +
      (unfinished > 0 ? `, leaving out ${chunks(unfinished, "unfinished")}` : ""),
  ].join("\n");
}

function explain(file: string, error: unknown): unknown {
  if (error instanceof RegionFault) return new OperatorError(error.message);
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  const cause = error.code === "EISDIR" ? "it is a folder, not a region file" : error.message;
  return new OperatorError(`${file} cannot be read: ${cause}.`);
}

export async function printCount(file: string, { json }: { json?: boolean }): Promise<void> {
  const files = localGameFiles(path.dirname(file));
  const found = await countRegionFile(files, path.basename(file)).catch((error: unknown) => {
    throw explain(file, error);
  });
  const rows = [...found.counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
  console.log(json ? JSON.stringify(Object.fromEntries(rows), null, 2) : tableOf(rows, found));
}
