import { textOf } from "../cells";
import { holoEvidence, type HoloMeaning } from "../holo-column";
import { disambiguateNumbers } from "../numbers";
import { NUMBER_FIELDS, type Field, type RepeatRule, type SourceRow } from "../rows";
import { requireFields } from "./columns";
import { normaliseDates } from "./dates";
import { readCsv } from "./read-csv";
import { readJson } from "./read-json";
import { unreadable, type Table } from "./table";

const LEADING_COMMENTS = /^(?:\s*\/\/.*\r?\n){1,50}/;

type Fields = (Field | undefined)[];

function* rowsOf(tables: readonly { table: Table; fields: Fields }[]): Generator<SourceRow> {
  for (const { table, fields } of tables) {
    const titles = Object.fromEntries(
      fields.flatMap((field, column) => (field ? [[field, table.header[column]]] : [])),
    );
    for (const { at, cells } of table.rows) {
      const row: SourceRow = { at, titles, uuid: undefined };
      for (const [column, field] of fields.entries()) if (field) row[field] = cells[column];
      yield row;
    }
  }
}

function requireText(text: string): void {
  if (text.trim() === "") throw unreadable("The file is empty.");
  if (text.startsWith("SQLite format 3"))
    throw unreadable(
      "This is a SQLite database: migrate it from Admin > Plugin, or export it as CSV.",
    );
  if (text.slice(0, 1000).includes("\0"))
    throw unreadable("This is not text. Save a spreadsheet as CSV, and unpack an archive first.");
}

interface Choices {
  holo?: HoloMeaning | undefined;
  repeats?: RepeatRule | undefined;
}

function guessHolo(table: Table, fields: Fields, { repeats }: Choices, notes: Set<string>) {
  const columns = (["uuid", "card", "holo"] as const).map((field) => fields.indexOf(field));
  const rows = table.rows.map(({ cells }) => columns.map((column) => cells[column]));
  const title = table.header[fields.indexOf("holo")] ?? "";
  const evidence = holoEvidence(title, rows);
  if (evidence === "count" || evidence === "flag") return evidence;
  if (evidence === "no_holo") return "count";
  // Two rows for one card suggest a flag. But `--repeats` says that cards do repeat, so the rows
  // could just as well be two counts of holos.
  if (evidence === "twins" && repeats)
    throw unreadable(
      `With --repeats, say what "${title}" holds: --holo count (holo copies) or --holo flag (yes or no).`,
    );
  notes.add(
    evidence === "twins"
      ? `"${title}" is read as yes or no, since a card has a row of each. --holo count reads it as holo copies.`
      : `"${title}" is read as a number of holo copies, beside the plain ones. --holo flag reads it as yes or no.`,
  );
  return evidence === "twins" ? "flag" : "count";
}

/**
 * Refuses an export with several tables of cards. The others may hold cards on auction, or holos
 * that would be read as plain cards.
 */
function requireOneTableOfCards(tables: readonly { table: Table; fields: Fields }[]): void {
  const names = tables.flatMap(({ table, fields }) =>
    table.name !== undefined && fields.includes("card") ? [table.name] : [],
  );
  if (names.length > 1)
    throw unreadable(
      `Several tables hold cards (${names.join(", ")}): export only one, or migrate from Admin > Plugin.`,
    );
}

/**
 * Reads a CSV or JSON export, telling which from its content. The returned `notes` say what was
 * assumed or left unread.
 */
export function readExport(given: string, choices: Choices = {}) {
  // Text pasted from a chat or a web page may be in a Markdown code fence. The fence lines are
  // emptied and not removed, so that line numbers stay right.
  const text = given.replace(/^```[a-z]*\r?$/gm, "");
  requireText(text);
  const notes = new Set<string>();
  const isJson = /^\s*(?:\{\s*["}/]|\[\s*[[{\]/])/.test(text.replace(LEADING_COMMENTS, ""));
  const others: string[] = [];
  const found = isJson ? readJson(text, others) : [readCsv(text)];
  if (others.length > 0)
    notes.add(`Tables not read, as they have no "uuid": ${others.join(", ")}.`);
  const tables = found.map((table) => {
    const fields = requireFields(table.header);
    const unread = table.header.filter((title, column) => title !== "" && !fields[column]);
    const where = found.length > 1 && table.name ? ` in ${table.name}` : "";
    if (unread.length > 0) notes.add(`Columns not read${where}: ${unread.join(", ")}.`);
    const last = table.rows.at(-1);
    if (last && /^(grand )?total\b/i.test(textOf(last.cells[fields.indexOf("uuid")]))) {
      notes.add(`Row ${last.at} is not read, as it holds the totals.`);
      table.rows.pop();
    }
    if (fields.includes("holo") && !fields.includes("holoCount")) {
      const meaning = choices.holo ?? guessHolo(table, fields, choices, notes);
      if (meaning !== "flag") fields[fields.indexOf("holo")] = "holoCount";
    }
    for (const field of ["foundAt", "completedAt"] as const)
      if (fields.includes(field)) normaliseDates(table, fields.indexOf(field));
    const cells = table.rows.map((row) => row.cells);
    for (const field of NUMBER_FIELDS)
      if (fields.includes(field))
        disambiguateNumbers(cells, fields.indexOf(field), table.delimiter === ";" ? "," : ".");
    return { table, fields };
  });
  requireOneTableOfCards(tables);
  if (tables.every(({ table }) => table.rows.length === 0))
    throw unreadable("The file has a header but no rows.");
  return { rows: rowsOf(tables), notes: [...notes] };
}
