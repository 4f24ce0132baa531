import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DURABILITY_FILE } from "./check-file";
import { editFile } from "./edit-file";
import { effectiveOf, guessCategory, tooltipFigure } from "./effective";
import { filterRows, itemRows, NO_FILTERS } from "./item-rows";
import { readFile } from "./read-file";
import { CATEGORIES, EMPTY_FILE, ruleOf, rulesFor } from "./settings";

const EXAMPLE = readFileSync("test/fixtures/durability/durability-multiplier.json", "utf8");

const valuesOf = (data) => readFile(typeof data === "string" ? data : JSON.stringify(data)).values;
const read = (data) => Object.fromEntries(valuesOf(data));
const problemsOf = (text) =>
  DURABILITY_FILE.check(text).map(({ severity, code }) => `${severity} ${code}`);

test("the example gives its three values, and their game rules", () => {
  const values = valuesOf(EXAMPLE);
  expect(Object.fromEntries(rulesFor(values, values.keys()))).toEqual({
    "ig:percent_techmod_plasma_cutter": "400",
    "ig:percent_survivalmod_flint_knife": "50",
    "ig:infinity_magicmod_staff_of_fire": "true",
  });
  expect(problemsOf(EXAMPLE)).toEqual([]);
});

test("rules are named as the mod names them, and only for what is a setting", () => {
  expect(CATEGORIES).toHaveLength(24);
  expect(ruleOf("singleUseFlintAndSteel")).toBe("ig:dm_single_use_flint_and_steel");
  expect(ruleOf("singleUse my-mod:tools/saw.v2")).toBe("ig:single_use_my-mod_tools/saw.v2");
  for (const other of [
    "tooltipFormat",
    "percent minecraft:bow",
    "percent c:a",
    "percent a:b 1\nop Eve",
    "percentCars",
  ])
    expect(ruleOf(other)).toBeUndefined();
});

test("an alias counts only where the forced map is silent", () => {
  const file = {
    dynamicPercentages: { "a:b": 300, "a:c": 50 },
    forcedPercentages: { "a:b": 0 },
    dynamicInfinities: { "a:d": true },
  };
  expect(read(file)).toEqual({ "percent a:c": 50, "infinity a:d": true });
  const edited = editFile(JSON.stringify(file), {
    set: [
      ["percent a:c", 0],
      ["infinity a:d", false],
    ],
  });
  expect(read(edited)).toEqual({});
  expect(readFile(edited).ids.sort()).toEqual(["a:b", "a:c", "a:d"]);
});

test("version 1 is read as the mod converts it, and converted by any edit", () => {
  const old =
    '{"configVersion":1,"multiplierGlobal":3,"multiplierBows":0,"multiplierTools":5,"infinityElytra":true,"mine":1}';
  const values = { percentGlobal: 300, percentTools: 500, infinityElytra: true };
  expect(read(old)).toEqual(values);
  expect(JSON.parse(editFile(old))).toEqual({
    ...values,
    configVersion: 2,
    percentBows: 0,
    mine: 1,
  });
  // The mod leaves the multipliers in a file that it has converted, and never reads them again.
  expect(read({ configVersion: 2, multiplierGlobal: 3, percentGlobal: 150 })).toEqual({
    percentGlobal: 150,
  });
});

test("an edit changes its own lines, and keeps comments, line ends and unknown keys", () => {
  expect(editFile(EXAMPLE)).toBe(EXAMPLE);
  expect(editFile(EXAMPLE, { set: [["percent techmod:plasma_cutter", 500]] })).toBe(
    EXAMPLE.replace("400", "500"),
  );
  const text =
    '{\r\n\t// a, b\r\n\t"seed": 12345678901234567890 /* , */,\r\n\t"x": {"y": [1.50]} // end\r\n}\r\n';
  const edited = editFile(text, {
    set: [
      ["percentBows", 50],
      ["singleUse a:b", true],
    ],
  });
  expect(edited).toContain(
    '// a, b\r\n\t"seed": 12345678901234567890 /* , */,\r\n\t"x": {"y": [1.50]}',
  );
  expect(edited).toContain("// end");
  expect(edited).toContain('\r\n\t"forcedSingleUses": {\r\n\t\t"a:b": true\r\n\t}');
  expect(edited).not.toMatch(/[^\r]\n/);
  expect(read(edited)).toEqual({ percentBows: 50, "singleUse a:b": true });
});

test("items are added as the mod lists them, and removed from every map", () => {
  const added = editFile(EMPTY_FILE, { add: ["a:b"] });
  expect(added).toBe(
    `${JSON.stringify({ configVersion: 2, forcedItems: ["a:b"], forcedPercentages: { "a:b": 0 } }, null, 2)}\n`,
  );
  const { ids } = readFile(EXAMPLE);
  for (const id of ids)
    expect(readFile(editFile(EXAMPLE, { remove: [id] })).ids).toEqual(
      ids.filter((other) => other !== id),
    );
  expect(JSON.parse(editFile(EXAMPLE, { remove: ids }))).toMatchObject({
    forcedItems: [],
    forcedPercentages: {},
  });
});

test.each([
  ["", "error syntax"],
  ['{"percentBows": 1,}', "error syntax"],
  ["[]", "error notObject"],
  [`{"a":${"[".repeat(100_000)}`, "error deep"],
  [`{"a":${"[},".repeat(100_000)}`, "error syntax"],
  [`{"a":"${"é".repeat(600_000)}"}`, "error large"],
  ['{"percentBows": 1.5}', "error notWhole"],
  ['{"percentBows": 2147483648}', "error notWhole"],
  ['{"infinityBows": 1}', "error notBoolean"],
  ['{"forcedItems": {}}', "error notList"],
  ['{"forcedItems": [1]}', "error notText"],
  ['{"forcedPercentages": []}', "error notMap"],
  ['{"forcedPercentages": {"a:b": null}}', "error notWhole"],
  ['{"forcedPercentages": {"a:b": 1, "a:b": 2}}', "error twiceInMap"],
  ['{"percentBows": 1, "percentBows": 2}', "warning twice"],
  ['{"percentBows": -5}', "warning belowGlass"],
  ['{"tooltipFormat": "fancy"}', "warning format"],
  ['{"forcedPercentages": {"minecraft:bow": 5}}', "warning vanillaId"],
  ['{"forcedPercentages": {"Global": 5}}', "warning badId"],
  ['{"configVersion": 3}', "warning newer"],
  ['{"multiplierBows": 3}', "warning oldKey"],
  ['{"__proto__": 3}', "warning unknownKey"],
])("case %# is named", (text, problem) => expect(problemsOf(text)).toEqual([problem]));

test("two ids with one game rule get a warning each, at their line", () => {
  const text = '{\n  "forcedItems": [\n    "a_b:c",\n    "a:b_c"\n  ]\n}';
  expect(DURABILITY_FILE.check(text)).toMatchObject([
    { line: 3, column: 5, message: expect.stringContaining("ig:percent_a_b_c") },
    { line: 4, column: 5, severity: "warning" },
  ]);
});

test.each([
  ["rainbow_sword", "Bows"],
  ["heavy_crossbow", "Crossbows"],
  ["soup_bowl", "Global"],
  ["steel_pickaxe", "Pickaxes"],
  ["spiked_shield", "Spears"],
  ["horseshoe", "Hoes"],
  ["jigsaw_piece", "Global"],
  ["bone_saw", "Axes"],
  ["mage_robe", "Chestplates"],
  ["capacitor", "Global"],
  ["wolf_armor", "Armor"],
])("%s is guessed to be of %s", (path, category) =>
  expect(guessCategory(`swords:${path}`)).toBe(category),
);

test.each([
  [{}, "percent", 200, "Global"],
  [{ percentGlobal: 0 }, "percent", 100, null],
  [{ percentWeapons: 300 }, "percent", 300, "Weapons"],
  [{ percentWeapons: -1, percentSwords: 50 }, "percent", 50, "Swords"],
  [{ percentWeapons: -1 }, "singleUse", -1, "Weapons"],
  [{ singleUseGlobal: true, forcedPercentages: { "a:sword": 900 } }, "singleUse", -1, "Global"],
  [
    {
      infinityWeapons: true,
      forcedInfinities: { "a:sword": false },
      forcedPercentages: { "a:sword": -1 },
    },
    "infinity",
    0,
    "Weapons",
  ],
  [{ infinityTools: true, forcedPercentages: { "a:sword": 900 } }, "percent", 900, "a:sword"],
])("with %j a sword is %s %i from %s", (file, kind, percent, from) =>
  expect(effectiveOf(valuesOf(file), "a:sword")).toEqual({ kind, percent, from }),
);

test("tooltips are written in the chosen format", () => {
  const figures = (format) => [300, 150].map((percent) => tooltipFigure(percent, format)).join();
  expect(["ADAPTIVE", "PERCENTAGE", "MULTIPLIER"].map(figures)).toEqual([
    "3x,150%",
    "300%,150%",
    "3x,1.5x",
  ]);
});

test("the table joins reports and the file, and filters them", () => {
  const reported = [
    { id: "a_b:axe", name: "Hache ébréchée", servers: [1] },
    { id: "z:sword", name: null, servers: [1, 2] },
  ];
  const rows = itemRows(reported, ["a:b_axe", "z:sword", "minecraft:bow"]);
  const values = valuesOf({ infinityWeapons: true, forcedPercentages: { "a:b_axe": 5 } });
  const ids = (filters) =>
    filterRows(rows, { ...NO_FILTERS, ...filters }, values).map(({ id }) => id);
  expect(ids({})).toEqual(["a:b_axe", "a_b:axe", "z:sword"]);
  expect(ids({ search: "EBRECH hache" })).toEqual(["a_b:axe"]);
  expect(ids({ state: "collision", category: "Tools" })).toEqual(["a:b_axe", "a_b:axe"]);
  for (const filters of [{ state: "own" }, { state: "unreported" }, { mod: "a" }])
    expect(ids(filters)).toEqual(["a:b_axe"]);
  for (const filters of [{ state: "infinity" }, { server: "2" }])
    expect(ids(filters)).toEqual(["z:sword"]);
});
