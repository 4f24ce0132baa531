import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeText } from "@/lib/content/config/encodings";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { gatherPlayers } from "../gather-players";
import { readExport } from "./read-export";

const { catalog } = await loadConfigFolder("test/fixtures/small");
const CLEAN = readFileSync("test/fixtures/exports/cards.csv", "utf8");
const [ALICE, BOB] = [
  "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47",
  "00000000-0000-0000-0009-01f64f65c7c3",
];
const [HEADER, ...LINES] = CLEAN.trim().split("\n");
const OBJECTS = LINES.map((line) =>
  Object.fromEntries(line.split(",").map((cell, column) => [HEADER.split(",")[column], cell])),
);

function read(file, { holo, repeats } = {}) {
  const { rows, notes } = readExport(decodeText(Buffer.from(file)), { holo, repeats });
  const { players, problems } = gatherPlayers(catalog, rows, { repeats });
  const found = players.map((one) => [one.uuid, one.name, one.dust, Object.fromEntries(one.cards)]);
  return { found, players, notes, problems: problems.map(({ at, code }) => `${at} ${code}`) };
}

const cardsIn = (rows, options) =>
  read(["uuid,card,count,holo", ...rows.map((row) => `${ALICE},${row}`)].join("\n"), options)
    .found[0][3];

test.each(
  Object.entries({
    "a clean file": CLEAN,
    "semicolons, a BOM and CRLF": `\ufeff${CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n")}`,
    "UTF-16 with tabs": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
    "French titles in Windows-1252": Buffer.from(
      CLEAN.replace(HEADER, "UUID,Pseudo,Carte,Quantité,Brillantes,Poussière"),
      "latin1",
    ),
    "a title, and empty rows": `Export "TCG, July\n\n${CLEAN.replace(HEADER, HEADER.toUpperCase())},,,,,\n\n`,
    "Excel's sep= line": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
    "UUIDs without dashes, in capitals": CLEAN.replaceAll("-", "").replaceAll("7d2f", "7D2F"),
    "formatted numbers": CLEAN.replaceAll("1250", "1\u202f250").replace("1200", '"1,200.00"'),
    "dust on one row only": CLEAN.replaceAll("0,1250", "0,NULL"),
    "two exports end to end": [HEADER, LINES[0], HEADER, ...LINES.slice(1)].join("\n"),
    "a console's table": `+--+\n${CLEAN.replaceAll(",", " | ").replace(/^.+$/gm, "| $& |")}+--+`,
    "scientific and full-width numbers": CLEAN.replace("1200", "1.2E+03").replace(
      "pig,3",
      "pig,３",
    ),
    "a Markdown fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    "JSON edited by hand": `// July\n${JSON.stringify(OBJECTS).replace(/]$/, ",]")}`,
    JSON: JSON.stringify(OBJECTS),
    "JSON lines": OBJECTS.map((row) => JSON.stringify(row)).join("\r\n"),
    "phpMyAdmin's JSON": JSON.stringify([
      { type: "header" },
      { type: "table", name: "t", data: OBJECTS },
    ]),
  }),
)("reads %s", (_, file) => {
  expect(read(file)).toMatchObject({ problems: [], notes: [] });
  expect(read(file).found).toEqual([
    [BOB, ".Bob", 0, { "card:end_shulker": 1200 }],
    [
      ALICE,
      "Alice",
      1250,
      { "card:nature_pig": 3, "holo:nature_pig": 2, "card:nature_cow": 1, "card:nature_fox": 0 },
    ],
  ]);
});

test("holo is a flag when it is a word or tells two rows apart, and else a count", () => {
  const copies = (plain, holo) => ({ "card:nature_pig": plain, "holo:nature_pig": holo });
  expect(cardsIn(["nature_pig,3,VRAI"])).toEqual(copies(0, 3));
  expect(cardsIn(["nature_pig,3,1", "nature_pig,2,0"])).toEqual(copies(2, 3));
  expect(cardsIn(["nature_pig,3,1"])).toEqual(copies(3, 1));
  expect(cardsIn(["nature_pig,3,1"], { holo: "flag" })).toEqual(copies(0, 3));
  expect(cardsIn(["Nature_Pig_holo,3,"])).toEqual(copies(0, 3));
  expect(read(`uuid,card,count,holo,x\n${ALICE},nature_pig,3,1`).notes).toEqual([
    "Columns not read: x.",
    expect.stringContaining("--holo flag"),
  ]);
});

test.each([
  [" ", "foil"],
  ["Non-foil", "Brillante"],
  ["-", "✓"],
])("a column of %j and %j marks the holos", (no, yes) => {
  const file = `uuid;Quantity;card;Foil\n${ALICE};3;nature_pig;${no}\n${ALICE};1;nature_cow;${yes}`;
  expect(read(file)).toMatchObject({
    found: [[ALICE, undefined, 0, { "card:nature_pig": 3, "holo:nature_cow": 1 }]],
    problems: [],
  });
});

test.each([
  [",", ["2,500", "130,000"], [2500, 130_000]],
  [",", ["250", "1,000"], [250, 1000]],
  [",", ["1,00,000", "12 000"], [100_000, 12_000]],
  [";", ["250", "130.000"], [250, 130_000]],
  [",", ["1.250.000", "2.000"], [1_250_000, 2000]],
  [",", ["1250.000", "2.000"], [1250, 2]],
  [",", ["0.5", "40.125"], ["bad_number", "bad_number"]],
  [";", ["40.500", "12.000"], ["ambiguous_number", "ambiguous_number"]],
  [",", ["7", "40.125"], [7, "ambiguous_number"]],
])("with %j between cells, a column of %j is read as %j", (delimiter, cells, expected) => {
  const lines = [["uuid", "dust"], ...[BOB, ALICE].map((uuid, row) => [uuid, `"${cells[row]}"`])];
  const { players, problems } = read(lines.map((line) => line.join(delimiter)).join("\n"));
  const codeAt = (row) => problems.find((one) => one.startsWith(`${row + 2} `))?.slice(2);
  expect(players.map(({ dust }, row) => codeAt(row) ?? dust)).toEqual(expected);
});

test("a last row of totals is left out, with a note", () => {
  const notes = ["Row 6 is not read, as it holds the totals."];
  expect(read(`${CLEAN}Total,,,1204,2,1250`)).toMatchObject({ found: read(CLEAN).found, notes });
});

test("a JSON export's tables and columns that are not read are named", () => {
  const data = {
    cards: OBJECTS,
    wallets: [{ uuid: ALICE, dust: 1250, gems: 4 }],
    packs: [{ n: 1 }],
  };
  const file = Object.entries(data).map(([name, data]) => ({ type: "table", name, data }));
  expect(read(JSON.stringify(file)).notes).toEqual([
    'Tables not read, as they have no "uuid": packs.',
    "Columns not read in wallets: gems.",
  ]);
});

test("a column called is_holo is a flag, whatever it holds", () => {
  expect(read(`uuid,card,count,Is Holo\n${ALICE},nature_pig,3,1`)).toMatchObject({
    found: [[ALICE, undefined, 0, { "card:nature_pig": 0, "holo:nature_pig": 3 }]],
    notes: [],
  });
});

test("two servers' rows do not turn a count of holos into a flag", () => {
  const rows = ["nature_pig,30,1", "nature_pig,2,0"];
  expect(() => cardsIn(rows, { repeats: "add" })).toThrow("--holo count");
  expect(cardsIn(rows, { repeats: "add", holo: "count" })).toEqual({
    "card:nature_pig": 32,
    "holo:nature_pig": 1,
  });
});

test("a milestone in a column of its own is not the whole collection", () => {
  const { players } = read(`uuid,group,Palier\n${ALICE},nature,50\n${ALICE},end,100`);
  expect(players[0].completions).toEqual([
    { kind: "milestone", subject: "nature", level: "50" },
    { kind: "collection", subject: "end", level: "" },
  ]);
  expect(read(`uuid,dust,level\n${ALICE},5,50`).notes).toEqual(["Columns not read: level."]);
});

test("a repeated card follows the rule given", () => {
  const rows = ["nature_pig,3", "nature_pig,2"];
  expect(cardsIn(rows, { repeats: "add" })).toEqual({ "card:nature_pig": 5 });
  expect(cardsIn(rows, { repeats: "largest" })).toEqual({ "card:nature_pig": 3 });
});

test("reads completions and their dates, but not a card's collection as one", () => {
  const keys = ["nature,2026-07-01 12:30:00", "__binder__,1782900000", "holo:end,", "nature:50,"];
  const file = ["player,group_id,completed_at", ...keys.map((key) => `${ALICE},${key}`)].join("\n");
  expect(read(file).players[0].completions).toEqual([
    { kind: "collection", subject: "nature", level: "", at: new Date("2026-07-01T10:30:00Z") },
    { kind: "binder", subject: "", level: "", at: new Date(1782900000_000) },
    { kind: "holo", subject: "end", level: "" },
    { kind: "milestone", subject: "nature", level: "50" },
  ]);
  const cards = `uuid,collection,card,count\n${ALICE},nature,nature_pig,1`;
  expect(read(cards).players[0].completions).toEqual([]);
});

test("a spreadsheet's dates are read where the column shows their order", () => {
  const fileOf = (...dates) =>
    ["uuid;group;completed at", ...dates.map((at) => `${ALICE};end;${at}`)].join("\n");
  const firstOf = (...dates) => read(fileOf(...dates)).players[0].completions[0].at.toISOString();
  expect(firstOf("03/04/2026 9:30", "15/07/2026")).toBe("2026-04-03T07:30:00.000Z");
  expect(firstOf("3/4/2026 9:30", "7/15/2026")).toBe("2026-03-04T08:30:00.000Z");
  const spellings = [
    "3 Apr 2026 21:30",
    "April 3, 2026 9:30 PM",
    "3 avr. 2026 21:30",
    "46115,895833",
  ];
  for (const spelling of spellings) expect(firstOf(spelling)).toBe("2026-04-03T19:30:00.000Z");
  expect(read(fileOf("03/04/2026")).problems).toEqual(["2 bad_date"]);
});

test.each([
  ["Alice,Alice,nature_pig,1", "bad_uuid"],
  [`${ALICE},Élodie,end_shulker,1`, "bad_name"],
  [`${ALICE},Alice,end_shulker,-1`, "bad_number"],
  [`${ALICE},Alice,end_shulker,1.5`, "bad_number"],
  [`${ALICE},Alice,end_shulker,,2`, "bad_number"],
  [`${ALICE},Alice,end_shulker,1.000`, "ambiguous_number"],
  [`${ALICE},Alice,end_shulker,1000001`, "too_large"],
  [`${ALICE},Alice,,4`, "no_card"],
  [`${ALICE},Alice,nature_pgi,1`, "unknown_card"],
  [`${ALICE},Alice,nature_pig,3`, "repeated_card"],
  [`${ALICE},Alice,,,,7`, "two_totals"],
])("names the line of %s", (row, code) => {
  expect(read(`Title\n${CLEAN}\n${row}`).problems).toEqual([`8 ${code}`]);
});

test.each([
  ["", /empty/],
  [HEADER, /no rows/],
  ["PK\x03\x04\x14\0\0\0", /Save a spreadsheet as CSV/],
  [LINES.join("\n"), /No header/],
  [CLEAN.replace("count", "total"), /no "count" column/],
  [CLEAN.replace("holo", "qty"), /"count" and "qty" are the same/],
  [CLEAN.replace("1200", "1,200"), /Row 5 has 7 cells/],
  [CLEAN.replace("nature_cow", '"nature_cow'), /Row 3 has a quote/],
  ['[\n{"uuid": "x"\n"card": 1}]', /Line 3 is not valid JSON/],
  [
    JSON.stringify([{ uuid: ALICE, dust: 1, cards: { nature_pig: 1 } }]),
    /Row 1: "cards" is nested/,
  ],
  [
    JSON.stringify(["cards", "market"].map((name) => ({ type: "table", name, data: OBJECTS }))),
    /Several tables hold cards \(cards, market\)/,
  ],
])("refuses a file that it cannot read whole (%#)", (file, why) => {
  expect(() => read(file)).toThrow(why);
});
