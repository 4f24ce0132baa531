import { readdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, Command, InvalidArgumentError } from "commander";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { measureSite, serveWorld, SITE_MEASURES, type SiteOptions } from "./load/measure-site";
import type { Measure, Results } from "./measure";

const FOLDER = new URL("measures/", import.meta.url);
const FILES = readdirSync(FOLDER).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
const NAMES = [...SITE_MEASURES, ...FILES];

function print(values: Record<string, number>, unit: string): void {
  for (const [name, value] of Object.entries(values)) {
    console.log(`  ${name.padEnd(48)}${value.toFixed(2).padStart(10)} ${unit}`);
  }
}

function printSite({ load, ratios, growth, firstLoadJsKb, memoryMb }: Results): void {
  const rounded = (_: string, value: unknown) =>
    typeof value === "number" ? Number(value.toPrecision(3)) : value;
  if (Object.keys(load).length > 0) console.table(JSON.parse(JSON.stringify(load, rounded)));
  print(firstLoadJsKb, "kB of JS above the empty page");
  print(memoryMb, "MB at the peak");
  print(growth, "× its p95, at 10 × the size");
  print(ratios, "×");
}

async function run(named: string[], options: SiteOptions & { json?: string; serve?: true }) {
  if (options.serve) return serveWorld(options);
  const machine = `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`;
  console.log(machine);
  const names = named.length > 0 ? named : NAMES;
  const all: Results = {
    ratios: {},
    figures: {},
    counts: {},
    bytes: {},
    load: {},
    growth: {},
    firstLoadJsKb: {},
    memoryMb: {},
  };
  const save = () =>
    options.json &&
    writeFileSync(options.json, `${JSON.stringify({ ...all, machine }, null, 2)}\n`);
  // Save once before measuring, so that a file that cannot be written fails at once.
  save();
  if (names.some((name) => SITE_MEASURES.includes(name))) {
    await measureSite(names, options, all);
    printSite(all);
    save();
  }
  for (const name of names.filter((name) => FILES.includes(name))) {
    console.log(`\n${name}`);
    const { measure } = (await import(new URL(`${name}.ts`, FOLDER).href)) as { measure: Measure };
    const { ratios, figures = {}, counts = {}, bytes = {}, memoryMb = {} } = await measure();
    print(ratios, "×");
    print(figures, "ms");
    print(counts, "commands");
    print(bytes, "bytes");
    print(memoryMb, "MB at the peak");
    Object.assign(all.memoryMb, memoryMb);
    Object.assign(all.bytes, bytes);
    Object.assign(all.ratios, ratios);
    Object.assign(all.figures, figures);
    Object.assign(all.counts, counts);
    save();
  }
}

function readRounds(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError("It must be from 1 to 99.");
  return Number(text);
}

function readDatabase(text: string): string {
  if (!/^postgres(ql)?:/.test(text) || !URL.canParse(text))
    throw new OperatorError("--database must look like postgres://user:password@host:5432/name.");
  return text;
}

await new Command("npm run bench --")
  .description("measure what docs/performance.md reports")
  .addArgument(new Argument("[measures...]", "all of them unless named").choices(NAMES))
  .option("--json <file>", "also write the results to a file")
  .option(
    "--database <url>",
    "make the worlds' databases on this PostgreSQL server, then drop them",
    readDatabase,
  )
  .option("--rounds <count>", "how many times each workload runs", readRounds, 8)
  .option("--profile <folder>", "write a CPU profile of the usual world's site there")
  .option("--serve", "measure nothing: serve the usual world, and print how to get in")
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof OperatorError)) throw error;
    console.error(error.message);
    process.exit(1);
  });
