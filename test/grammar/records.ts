import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/**
 * Returns a function that keeps each distinct record, with the test file that produced it.
 * Every writer has its own file, since tests run in several processes.
 */
export function recordWriter(folder, currentTest) {
  const file = path.join(folder, `${randomUUID()}.jsonl`);
  const seen = new Set();
  return (record) => {
    const line = JSON.stringify({ ...record, test: path.relative(process.cwd(), currentTest()) });
    if (!seen.has(line)) appendFileSync(file, `${line}\n`);
    seen.add(line);
  };
}

export const readRecords = (folder) =>
  readdirSync(folder)
    .flatMap((name) => readFileSync(path.join(folder, name), "utf8").split("\n"))
    .filter(Boolean)
    .map((line) => JSON.parse(line));
