import type { Catalog } from "@/lib/content/catalog/catalog";
import { flagOf, textOf, uuidOf } from "@/lib/tcg-plugin/player-import/cells";
import { holoEvidence } from "@/lib/tcg-plugin/player-import/holo-column";
import { cardNamed, completionNamed } from "@/lib/tcg-plugin/player-import/known-ids";
import { COUNTERS } from "@/lib/tcg-plugin/player-import/rows";
import { PART_NAMES, PARTS, rolesOf } from "./mapping";
import type { Choice, Mapping, Part, Role, Table } from "./mapping";
import { HOLO_TABLE, MILESTONE_TABLE, ROLE_NAMES, wordsOf } from "./role-names";
import type { Reader } from "./source";

const SAMPLE_ROWS = 50;
const HOLO_ROWS = 50_000;
const NOT_A_BINDER =
  /market|auction|listing|deliver|trade|histor|(^|_)(ah|logs?)(_|$)|vente|annonce/;

type Test = (cell: unknown) => boolean;

const isWhole: Test = (cell) => /^\d+$/.test(textOf(cell));
const isNumber: Test = (cell) => /^-?\d[\d\s'’.,]*$/.test(textOf(cell));

/**
 * The share of a column's sampled cells that must suit a role for the column to be proposed. A few
 * odd cells are tolerated, and the preview lists them.
 */
const SOUND_SHARE = 0.5;

/**
 * Tests for the cells of each role. A column must mostly pass its role's `needed` test. Passing a
 * `telling` test identifies a column whatever its name: cells that are card ids, for example.
 */
function valueTests(catalog: Catalog) {
  const isUuid: Test = (cell) => uuidOf(cell) !== undefined;
  const telling: Partial<Record<Role, Test>> = {
    player: isUuid,
    uuid: isUuid,
    card: (cell) => cardNamed(catalog, textOf(cell)) !== undefined,
    completion: (cell) => completionNamed(catalog, textOf(cell)) !== undefined,
  };
  const numbers = ["count", "holoCount", "dust", "value", ...COUNTERS];
  const needed: Partial<Record<Role, Test>> = {
    ...Object.fromEntries(numbers.map((role) => [role, isNumber])),
    uuid: isUuid,
    card: (cell) => !isWhole(cell),
    holo: (cell) => flagOf(cell) !== undefined,
  };
  return { telling, needed };
}

function guessColumns(catalog: Catalog, table: Table, sample: unknown[][], part: Part) {
  const { telling, needed } = valueTests(catalog);
  const share = (column: number, test: Test) => {
    const cells = sample.map((row) => row[column]).filter((cell) => textOf(cell) !== "");
    return cells.length === 0 ? undefined : cells.filter(test).length / cells.length;
  };
  const columns: Choice["columns"] = {};
  let score = 0;
  for (const role of rolesOf(part)) {
    const [best] = table.columns
      .map((name, index) => {
        const [must, tells] = [needed[role], telling[role]];
        const isFree = !Object.values(columns).includes(name);
        if (!isFree || (must && (share(index, must) ?? 1) < SOUND_SHARE)) return { name, merit: 0 };
        const named = Number(ROLE_NAMES[role].test(wordsOf(name)));
        return { name, merit: named + 2 * ((tells && share(index, tells)) ?? 0) };
      })
      .sort((a, b) => b.merit - a.merit);
    if (!best || best.merit < 1) continue;
    columns[role] = best.name;
    score += best.merit;
  }
  return { columns, score };
}

/**
 * Decides whether a column called "holo" is a yes/no flag or a count of holo copies. Holos are
 * rare, so this reads many more rows than the usual sample.
 */
async function chooseHoloColumn(reader: Reader, table: Table, columns: Choice["columns"]) {
  const { player, card, count, holoCount } = columns;
  const holo = table.columns.find((name) => ROLE_NAMES.holo.test(wordsOf(name)));
  if (!holo || !player || !card || holoCount) return;
  const rows = await reader.rows(table.name, [player, card, holo], HOLO_ROWS).catch(() => []);
  if (!rows.every(([, , cell]) => textOf(cell) === "" || isWhole(cell))) return;
  const evidence = holoEvidence(holo, rows);
  // Without a count column, each row is one copy, so "holo" says whether that copy is a holo.
  const looksLikeFlag = !count || table.flags.includes(holo) || wordsOf(holo).startsWith("variant");
  if (evidence !== "count" && (evidence === "flag" || evidence === "twins" || looksLikeFlag))
    return;
  columns.holoCount = holo;
  delete columns.holo;
}

/**
 * Recognises a table of paid milestones whose name lacks the usual words. It must have a level
 * column, and the name of the table or of that column must suggest rewards.
 */
const isSecondTableOfRewards = (name: string, { level }: Choice["columns"]) =>
  level !== undefined &&
  /milestone|palier|reward|recompense|claim/.test(`${name} ${wordsOf(level)}`);

function isLikely(part: Part, name: string, columns: Choice["columns"]): boolean {
  if (!PARTS[part].needs.every((role) => columns[role])) return false;
  if (part === "cards" || part === "holos")
    return HOLO_TABLE.test(name) === (part === "holos") && !NOT_A_BINDER.test(name);
  if (part === "players") return columns.name !== undefined || columns.id !== undefined;
  const isOfMilestones = MILESTONE_TABLE.test(name) && !/complet|termin/.test(name);
  if (part === "completions")
    return !isOfMilestones && /complet|reward|recompense|termin/.test(name);
  if (part === "milestones") return isOfMilestones || isSecondTableOfRewards(name, columns);
  if (part === "dust") return !NOT_A_BINDER.test(name);
  const isKeyed = columns.stat && columns.value && /stat|counter|compteur/.test(name);
  return Boolean(isKeyed) || COUNTERS.some((role) => columns[role]);
}

interface Candidate {
  part: Part;
  merit: number;
  choice: Choice;
}

function bestOf(candidates: readonly Candidate[]): Mapping {
  const ranked = candidates.toSorted((a, b) => b.merit - a.merit);
  const proposal: Mapping = {};
  for (const part of PART_NAMES) {
    const taken = part === "milestones" ? proposal.completions?.table : undefined;
    const best = ranked.find((one) => one.part === part && one.choice.table !== taken);
    if (best) proposal[part] = best.choice;
  }
  return proposal;
}

export interface Survey {
  /**
   * Each table comes with its likely columns for every part. No cell is included, since the survey
   * is sent to the browser.
   */
  tables: (Table & { guesses: Record<Part, Choice["columns"]> })[];
  proposal: Mapping;
}

/** Lists the tables, and guesses their roles from their names and their first rows. */
export async function survey(reader: Reader, catalog: Catalog): Promise<Survey> {
  const tables: Survey["tables"] = [];
  const candidates: Candidate[] = [];
  for (const table of reader.tables) {
    // A forbidden or damaged table must not stop the survey of the others.
    const sample = await reader.rows(table.name, table.columns, SAMPLE_ROWS).catch(() => []);
    const name = wordsOf(table.name);
    const guesses = [];
    for (const part of PART_NAMES) {
      const { columns, score } = guessColumns(catalog, table, sample, part);
      if (part === "cards") await chooseHoloColumn(reader, table, columns);
      const merit =
        score +
        (/tcg/.test(name) ? 2 : 0) +
        (part === "completions" && /complet|termin/.test(name) ? 2 : 0) +
        (columns.name ? 3 : 0);
      if (isLikely(part, name, columns) && merit > 0)
        candidates.push({ part, merit, choice: { table: table.name, columns } });
      guesses.push([part, columns] as const);
    }
    tables.push({
      ...table,
      guesses: Object.fromEntries(guesses) as Record<Part, Choice["columns"]>,
    });
  }
  return { tables, proposal: bestOf(candidates) };
}
