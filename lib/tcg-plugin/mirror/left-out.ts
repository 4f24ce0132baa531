import type { Catalog } from "@/lib/content/catalog/catalog";
import { flagOf, numberOf, textOf, uuidOf } from "@/lib/tcg-plugin/player-import/cells";
import { cardNamed, completionNamed } from "@/lib/tcg-plugin/player-import/known-ids";
import type { Mapping, Table } from "./mapping";
import { ROLE_NAMES, statNamed, VALUE_WORDS, wordsOf } from "./role-names";
import type { Reader } from "./source";

/**
 * How many rows are sampled in all. The tables share this budget, since a database used by every
 * plugin on a server may have hundreds of tables.
 */
const ROWS_IN_ALL = 200_000;
const NOT_AN_AMOUNT =
  /(^|_)(id|uuid|at|date|time|timestamp|seen|updated|created|login|version|x|y|z|yaw|pitch)(_|$)/;

/** A table with data that a cut-over would not import, because the mapping does not read it. */
export interface LeftOut {
  table: string;
  /** Whether the mapping reads no column of this table. */
  isWhole: boolean;
  columns: string[];
}

/**
 * Whether a column seems to hold something that players would lose: amounts, cards, collections or
 * rewards marked as paid. One such cell is enough.
 */
function looksLikeValue(catalog: Catalog, column: string, cells: unknown[]): boolean {
  const name = wordsOf(column);
  const isKnownId = (id: string) => cardNamed(catalog, id) ?? completionNamed(catalog, id);
  const texts = [...new Set(cells.map(textOf))].filter((text) => text !== "");
  // A cell is split into words, since it may hold a list of ids or a whole binder as JSON.
  const hasId = (text: string) => text.split(/[\s,;=|"'[\]{}]+/).some(isKnownId);
  if (!ROLE_NAMES.name.test(name) && texts.some(hasId)) return true;
  if (NOT_AN_AMOUNT.test(name)) return false;
  const isAmount = (text: string) => !uuidOf(text) && /[1-9]/.test(text) && isNumber(text);
  return texts.some((text) => (VALUE_WORDS.test(name) ? flagOf(text) !== false : isAmount(text)));
}

const isNumber = (text: string) => numberOf(text.replace(/^-/, "")) !== "bad_number";

/** For a table with one row per statistic, lists the statistics that Classeur does not keep. */
function unknownStats({ stats }: Mapping, table: Table, rows: unknown[][]): string[] {
  const { stat = "", value = "" } = stats?.table === table.name ? stats.columns : {};
  const [key, amount] = [table.columns.indexOf(stat), table.columns.indexOf(value)];
  if (key < 0) return [];
  const held = rows.filter((row) => flagOf(row[amount]) !== false).map((row) => textOf(row[key]));
  return [...new Set(held)].filter((name) => !statNamed(name)).map((name) => `${stat} = ${name}`);
}

export async function findLeftOut(reader: Reader, catalog: Catalog, mapping: Mapping) {
  const leftOut: LeftOut[] = [];
  const limit = Math.ceil(ROWS_IN_ALL / reader.tables.length);
  for (const table of reader.tables) {
    const choices = Object.values(mapping).filter((choice) => choice.table === table.name);
    const read = choices.flatMap(({ columns }) => Object.values(columns));
    const isNamedForValue = VALUE_WORDS.test(wordsOf(table.name));
    const rows = await reader.rows(table.name, table.columns, limit).catch(() => undefined);
    if (rows?.length === 0) continue;
    const cellsIn = (column: number) => rows?.map((row) => row[column]) ?? [];
    const isOfPlayers = table.columns.some(
      (name, column) => ROLE_NAMES.player.test(wordsOf(name)) || cellsIn(column).some(uuidOf),
    );
    if (choices.length === 0 && !isOfPlayers && !isNamedForValue) continue;
    // The cells of these columns could not be read, so they are judged by name alone.
    const unreadable = [
      ...(rows ? [] : table.columns),
      ...(reader.longColumns?.get(table.name) ?? []),
    ];
    const columns = [
      ...table.columns.filter(
        (name, column) => !read.includes(name) && looksLikeValue(catalog, name, cellsIn(column)),
      ),
      ...unreadable.filter((name) => isNamedForValue || VALUE_WORDS.test(wordsOf(name))),
      ...unknownStats(mapping, table, rows ?? []),
    ];
    const isWhole = choices.length === 0;
    if (columns.length > 0 || (isWhole && isNamedForValue && isOfPlayers))
      leftOut.push({ table: table.name, isWhole, columns });
  }
  return leftOut;
}
