import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { program } from "@/cli/command-line/program";

const read = (file) => readFileSync(file, "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
const withoutCode = (text) => text.replace(/^ *```[^]*?^ *```/gm, "");

const PAGES = ["README.md", "THIRD-PARTY-NOTICES.md", ...filesIn("docs")].filter((file) =>
  file.endsWith(".md"),
);
const MANUAL = PAGES.map(read).join("\n");
const SOURCES = ["app", "bench", "bin", "bridge", "cli", "components", "lib"]
  .flatMap(filesIn)
  .filter((file) => /(?<!\.test)\.(tsx?|js)$/.test(file));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...withoutCode(read(page)).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...withoutCode(read(page)).matchAll(/\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(
    ([, target, anchor]) => ({
      page,
      file: target ? path.join(path.dirname(page), target) : page,
      anchor,
    }),
  );

const isBroken = ({ file, anchor }) =>
  !statSync(file, { throwIfNoEntry: false }) || (anchor && !anchorsOf(file).includes(anchor));

const leavesOf = (command, words = []) =>
  command.commands.length === 0
    ? [{ name: words.join(" "), command }]
    : command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]));

describe("the manual", () => {
  test("has no broken link or anchor", () => {
    const links = PAGES.flatMap(linksOf);
    expect(links.length).toBeGreaterThan(100);
    expect(links.filter(isBroken)).toEqual([]);
  });

  test("links each page from the README or a short page", () => {
    const entrances = PAGES.filter((page) => !page.includes("reference"));
    const linked = ["README.md", ...entrances.flatMap(linksOf).map(({ file }) => file)];
    expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
  });

  test("has the pages that the code cites", () => {
    const cited = [...SOURCES, "Dockerfile", "compose.yaml"].flatMap(
      (file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? [],
    );
    expect(cited.filter((file) => !PAGES.includes(path.normalize(file)))).toEqual([]);
  });

  test("gives every setting, and no other", () => {
    const inTable = read("docs/reference/running.md").match(/(?<=^\| `)[A-Z_]+(?=`)/gm);
    const parsed = read("cli/settings/settings.ts").match(/(?<=^ {2})[A-Z][A-Z_]+(?=:)/gm);
    expect(parsed).toContain("PORT");
    expect(inTable).toEqual(expect.arrayContaining(parsed));

    const namesIn = (text) => new Set(text.match(/\bCLASSEUR_[A-Z_]*[A-Z]\b/g));
    expect(namesIn(MANUAL)).toEqual(namesIn(SOURCES.map(read).join("\n")));
  });

  test.each(leavesOf(program))("gives `classeur $name`, with its flags", ({ name, command }) => {
    // A row may hold alternatives, as in `config check\|show DIR`.
    const words = name
      .split(" ")
      .map((word) => String.raw`([\w-]+\\\|)*${word}\b[^ \`]*( [A-Z]+)*`);
    expect(read("docs/reference/running.md")).toMatch(
      new RegExp(String.raw`^\| \`${words.join(" ")}`, "m"),
    );
    const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
    expect(flags.filter((flag) => !new RegExp(`${flag}(?![\\w-])`).test(MANUAL))).toEqual([]);
  });
});
