import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import { flagOf, textOf, uuidOf } from "@/lib/tcg-plugin/player-import/cells";
import { disambiguateNumbers } from "@/lib/tcg-plugin/player-import/numbers";
import { COUNTERS, NUMBER_FIELDS, type SourceRow } from "@/lib/tcg-plugin/player-import/rows";
import { requireFit, type Mapping, type Part, type Role } from "./mapping";
import { requireLink } from "./queries";
import { statNamed } from "./role-names";
import type { Reader } from "./source";
import { withReader } from "./sources/with-reader";

export const MAX_ROWS = 1_000_000;

type Cells = Partial<Record<Role, unknown>> & { at: string };

/**
 * Returns a function that finds the UUID for a player cell. The plugin's tables may refer to a
 * player by UUID, by row id in the table of players, or by name.
 */
function directoryOf(players: readonly Cells[]) {
  const byId = new Map<string, unknown>();
  const byName = new Map<string, unknown>();
  for (const { id, uuid, name } of players) {
    if (textOf(id)) byId.set(textOf(id), uuid);
    const folded = textOf(name).toLowerCase();
    // A name shared by two players is ambiguous, so it maps to neither.
    if (folded) byName.set(folded, byName.has(folded) ? undefined : uuid);
  }
  const known = new Map<unknown, unknown>();
  return (cell: unknown): unknown => {
    const key = cell instanceof Uint8Array ? `0x${Buffer.from(cell).toString("hex")}` : cell;
    if (!known.has(key)) {
      const text = textOf(cell);
      const found =
        uuidOf(cell) ?? (byId.size > 0 ? byId.get(text) : byName.get(text.toLowerCase()));
      known.set(key, uuidOf(found) ?? cell);
    }
    return known.get(key);
  };
}

/**
 * For a table with no count column, where each row is one copy: merges like rows and counts them.
 */
function countRows(rows: readonly SourceRow[]): SourceRow[] {
  const counted = new Map<string, SourceRow & { count: number }>();
  for (const row of rows) {
    const key = JSON.stringify([row.uuid, row.card, flagOf(row.holo) ?? row.holo]);
    const like = counted.get(key) ?? { ...row, count: 0 };
    like.count++;
    counted.set(key, like);
  }
  return [...counted.values()];
}

function statsIn(cells: Cells): Partial<SourceRow> {
  const named = statNamed(textOf(cells.stat));
  const columns = Object.fromEntries(COUNTERS.map((name) => [name, cells[name]]));
  return { ...columns, ...(named && { [named]: cells.value }) };
}

/**
 * Reads a row of the milestones table. Level 0 means that no milestone was reached. A row with no
 * percentage gets the invalid level "?", or it would be read as a completed collection.
 */
function milestoneIn({ completion, level, completedAt }: Cells): Partial<SourceRow> {
  if (textOf(level) === "0") return {};
  const lacksPercentage = textOf(level) === "" && !/\d%?$/.test(textOf(completion));
  return { completion, level: lacksPercentage ? "?" : level, completedAt };
}

export async function rowsOf(reader: Reader, mapping: Mapping, maxRows = MAX_ROWS) {
  requireFit(mapping, reader.tables);
  let left = maxRows;
  async function read(part: Part): Promise<Cells[]> {
    const choice = mapping[part];
    if (!choice) return [];
    const roles = Object.keys(choice.columns) as Role[];
    const rows = await reader.rows(choice.table, Object.values(choice.columns), left + 1);
    if ((left -= rows.length) < 0)
      throw new Refusal("source_too_large", `The chosen tables hold over ${maxRows} rows.`);
    for (const [column, role] of roles.entries())
      if ([...NUMBER_FIELDS, "value"].includes(role)) disambiguateNumbers(rows, column);
    return rows.map((row, index) => {
      const cells: Cells = { at: `${choice.table} ${index + 1}` };
      roles.forEach((role, column) => (cells[role] = row[column]));
      return cells;
    });
  }

  const players = await read("players");
  const uuidFor = directoryOf(players);
  const rowsIn = async (part: Part, fields: (cells: Cells) => Partial<SourceRow>) =>
    (await read(part)).map((cells) => ({
      at: cells.at,
      titles: mapping[part]?.columns ?? {},
      uuid: uuidFor(cells.player),
      ...fields(cells),
    }));
  const cards = await rowsIn("cards", ({ card, count, holo, holoCount }) => {
    // In a count column, NULL means no copies.
    return { card, count: count ?? 0, holo, holoCount };
  });
  const holos = await rowsIn("holos", ({ card, count }) => ({ card, count: count ?? 0, holo: 1 }));
  const { count, holoCount } = mapping.cards?.columns ?? {};
  const rows: SourceRow[] = [
    ...((count ?? holoCount) ? cards : countRows(cards)),
    ...(mapping.holos?.columns.count ? holos : countRows(holos)),
    ...(await rowsIn("dust", ({ dust }) => ({ dust }))),
    ...(await rowsIn("stats", statsIn)),
    ...(await rowsIn("completions", ({ completion, level, completedAt }) => {
      return { completion, level, completedAt };
    })),
    ...(await rowsIn("milestones", milestoneIn)),
  ];
  // The table of players may belong to another plugin, and list people who never held a card. Names
  // are taken only for the players who appear in the other tables.
  const seen = new Set(rows.map(({ uuid }) => uuid));
  const names = players.map(({ at, uuid, name }) => ({ at, uuid: uuidOf(uuid), name }));
  return rows.concat(names.filter(({ uuid }) => uuid && seen.has(uuid)));
}

/**
 * Calls `read` with a fresh view of the plugin's database and the saved mapping. This may be slow,
 * so do not call it inside a transaction.
 */
export async function withSavedMapping<T>(
  context: Context,
  read: (reader: Reader, mapping: Mapping) => Promise<T>,
): Promise<T> {
  const { source, mapping } = await requireLink(context.db);
  if (!mapping) throw new Refusal("mapping_missing", "Choose the plugin's columns first.");
  return withReader(context, source, {}, (reader) => read(reader, mapping));
}

export const readPluginRows = (context: Context): Promise<SourceRow[]> =>
  withSavedMapping(context, rowsOf);
