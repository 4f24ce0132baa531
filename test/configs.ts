import { readFileSync } from "node:fs";
import { formatProblem, loadConfig } from "@/lib/content/config/load-config";

export const SMALL_TEXTS = Object.fromEntries(
  ["config", "groups", "cards", "boosters"].map((name) => [
    name,
    readFileSync(`test/fixtures/small/${name}.yml`, "utf8"),
  ]),
);

/** The smallest config that loads: one collection with one common card. */
export const TINY_TEXTS = {
  groups: "farm:\n  name: Farm\n",
  cards: "pig:\n  group: farm\n",
};

export function catalogOf(texts) {
  const { catalog, problems } = loadConfig(texts);
  if (!catalog) throw new Error(problems.map(formatProblem).join("\n"));
  return catalog;
}

/** The problems of the tiny config once `files` replace its own. */
export const problemsWith = (files) => loadConfig({ ...TINY_TEXTS, ...files }).problems;

/** A problem in one short line, such as "cards.yml:3 error unknown_group". */
export const summarize = ({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`;

/** A cards.yml for the "farm" collection, from rarities by card id. */
export const farmCards = (rarities) =>
  Object.entries(rarities)
    .map(([id, rarity]) => `${id}: { group: farm, rarity: ${rarity} }\n`)
    .join("");
