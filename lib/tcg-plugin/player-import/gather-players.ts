import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import { cellsOf, MAX_COPIES, MAX_TOTAL, numberOf, textOf, type BadCell } from "./cells";
import { cardNamed, completionNamed, knownIds } from "./known-ids";
import { COUNTERS, NUMBER_FIELDS } from "./rows";
import type { Counter, PluginPlayer, RepeatRule, RowProblem, SourceRow } from "./rows";

const LONGEST_VALUE_SHOWN = 60;

const printable = (text: string) => text.slice(0, LONGEST_VALUE_SHOWN).replace(/\p{Cc}/gu, "�");

const statesAnything = (row: SourceRow) =>
  (["card", "completion", ...NUMBER_FIELDS] as const).some((field) => textOf(row[field]) !== "");

interface Reading {
  catalog: Catalog;
  repeats: RepeatRule | undefined;
  row: SourceRow;
  cells: ReturnType<typeof cellsOf>;
  bad: (cell: BadCell) => undefined;
  player: PluginPlayer;
}

function addCopies({ player, repeats, bad }: Reading, asset: Asset, copies: number): void {
  const before = player.cards.get(asset) ?? 0;
  // Repeated rows must be added up if there is one per server, but not if a join duplicated them.
  // Only the admin knows which is the case.
  if (before > 0 && copies > 0 && !repeats) return bad({ code: "repeated_card", field: "card" });
  const total = repeats === "add" ? before + copies : Math.max(before, copies);
  if (total > MAX_COPIES) return bad({ code: "too_large", field: "count", hint: `${MAX_COPIES}` });
  player.cards.set(asset, total);
}

function readCard(reading: Reading): void {
  const { catalog, row, cells, bad, player } = reading;
  const text = textOf(row.card);
  const [count, holos] = [cells.number("count", MAX_COPIES), cells.number("holoCount", MAX_COPIES)];
  if (text === "") return count || holos ? bad({ code: "no_card", field: "card" }) : undefined;
  const required = "count" in row ? "count" : "holoCount";
  if (textOf(row[required]) === "") return bad({ code: "bad_number", field: required });
  const isHolo = cells.flag();
  const card = cardNamed(catalog, text);
  if (!card)
    return bad({
      code: "unknown_card",
      field: "card",
      hint: knownIds(catalog).cards.suggest(text),
    });
  const [plain, holo] = card.assets;
  const counted = card.holo || isHolo ? holo : plain;
  // A holo also discovers the plain card.
  addCopies(reading, plain, 0);
  addCopies(reading, counted, count ?? 0);
  if (holos) addCopies(reading, holo, holos);
  const found = cells.date("foundAt", catalog.settings.timezone);
  if (!found) return;
  for (const asset of [plain, counted])
    if (found <= (player.foundAt.get(asset) ?? found)) player.foundAt.set(asset, found);
}

/**
 * Reads a total such as dust. It may be on one of the player's rows or repeated on all of them, and
 * counts once either way.
 */
function readTotal({ cells, bad, player }: Reading, field: "dust" | Counter): void {
  const total = cells.number(field, MAX_TOTAL);
  if (!total || total === player[field]) return;
  if (player[field] > 0) return bad({ code: "two_totals", field, hint: String(player[field]) });
  player[field] = total;
}

/**
 * Combines a row's completion and level, as in `farm:50` for the 50 % milestone. A level that is
 * empty, 0 or 100 means the whole collection.
 */
function completionIn({ completion, level }: SourceRow): string {
  const number = numberOf(textOf(level).replace(/\s?%$/, ""));
  const percent = typeof number === "number" ? String(number) : textOf(level);
  const isWhole = /^(|0|100|collection|group|complet\w*)$/i.test(percent);
  return isWhole ? textOf(completion) : `${textOf(completion)}:${percent}`;
}

function readCompletion({ catalog, row, cells, bad, player }: Reading): void {
  if (textOf(row.completion) === "") return;
  const text = completionIn(row);
  const completion = completionNamed(catalog, text);
  if (!completion) {
    const hint = knownIds(catalog).groups.suggest(text);
    return bad({ code: "unknown_completion", field: "completion", hint, text });
  }
  player.completions.push({
    ...completion,
    at: cells.date("completedAt", catalog.settings.timezone),
  });
}

const newPlayer = (uuid: string): PluginPlayer => ({
  uuid,
  name: undefined,
  cards: new Map(),
  foundAt: new Map(),
  completions: [],
  ...{ dust: 0, packs: 0, boosters: 0, trades: 0, recycled: 0, bought: 0 },
});

/** Turns rows into players, in UUID order. A cell that has a problem is left out. */
export function gatherPlayers(
  catalog: Catalog,
  rows: Iterable<SourceRow>,
  { repeats, round }: { repeats?: RepeatRule | undefined; round?: boolean | undefined } = {},
): { players: PluginPlayer[]; problems: RowProblem[]; rounded: number } {
  let rounded = 0;
  function toNearest(fraction: number): number {
    rounded++;
    return Math.round(fraction);
  }
  const players = new Map<string, PluginPlayer>();
  const problems: RowProblem[] = [];
  for (const row of rows) {
    const bad = ({ field, hint = "", text = textOf(row[field]), ...rest }: BadCell): undefined => {
      const [column, value] = [printable(row.titles?.[field] ?? field), printable(text)];
      problems.push({ ...rest, at: row.at, field, column, value, hint });
    };
    const cells = cellsOf(row, bad, round ? toNearest : undefined);
    const uuid = cells.uuid();
    if (!uuid) continue;
    const name = cells.name();
    // Skip a row that has an invalid name and no data. It is a fake player, such as those that shop
    // plugins leave in usercache.json.
    if (!name && textOf(row.name) !== "" && !statesAnything(row)) continue;
    const player = players.get(uuid) ?? newPlayer(uuid);
    players.set(uuid, player);
    player.name = name ?? player.name;
    const reading = { catalog, repeats, row, cells, bad, player };
    readCard(reading);
    readTotal(reading, "dust");
    for (const counter of COUNTERS) readTotal(reading, counter);
    readCompletion(reading);
  }
  const sorted = [...players.values()].sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
  return { players: sorted, problems, rounded };
}
