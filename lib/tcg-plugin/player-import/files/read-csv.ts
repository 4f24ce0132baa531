import { CsvError, parse } from "csv-parse/sync";
import { fieldsOf } from "./columns";
import { unreadable, type Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_BEFORE_HEADER = 50;
const LONGEST_LINE = 100_000;
/** Matches an empty cell, or part of a line such as `+----+` that a database console draws. */
const FILLER = /^[\s+\-=:|]*$/;

const OPTIONS = { relax_column_count: true, relax_quotes: true, trim: true };

function cellsOfLine(line: string, delimiter: string): string[] {
  try {
    return parse(line.slice(0, LONGEST_LINE), { ...OPTIONS, delimiter })[0] ?? [];
  } catch {
    return [];
  }
}

/**
 * Finds the line and the delimiter that give the most known column names. The header is not always
 * the first line: a title may come before it.
 */
function findHeader(lines: readonly string[]) {
  const candidates = lines.flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const header = cellsOfLine(line, delimiter);
      return { index, delimiter, header, known: new Set(fieldsOf(header).filter(Boolean)).size };
    }),
  );
  const [best] = candidates.sort((a, b) => b.known - a.known);
  if (best && best.known > 0) return best;
  throw unreadable(
    `No header in the first ${LINES_BEFORE_HEADER} lines: start the file with uuid,name,card,count.`,
  );
}

export function readCsv(given: string): Table {
  const text = given.replace(/(?<!\r)\r+\n|\r/g, "\n");
  const lines = text.split("\n", LINES_BEFORE_HEADER);
  const { index, delimiter, header } = findHeader(lines);
  const skipped = index + 1;
  const body = text.slice(lines.slice(0, skipped).join("\n").length + 1);
  const rows: Table["rows"] = [];
  let line = skipped + 1;
  const keep = (cells: string[], { lines: read }: { lines: number }) => {
    const isHeader = header.every((title, column) => title === cells[column]);
    if (!isHeader && !cells.every((cell) => FILLER.test(cell))) {
      if (cells.slice(header.length).some((cell) => cell !== ""))
        throw unreadable(
          `Row ${line} has ${cells.length} cells for ${header.length} columns: put quotes around a value that holds "${delimiter}".`,
        );
      rows.push({ at: String(line), cells });
    }
    line = skipped + read + 1;
    return null;
  };
  try {
    parse(body, { ...OPTIONS, delimiter, record_delimiter: "\n", on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(`Row ${line} has a quote that is not closed, or text after a closing quote.`);
  }
  return { delimiter, header, rows };
}
