import { describe, expect, test } from "vitest";
import { readYaml } from "./read-yaml";

function plain(node) {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(plain);
  return Object.fromEntries([...node.entries].map(([key, entry]) => [key, plain(entry.node)]));
}

function read(text) {
  const problems = [];
  const { root } = readYaml("file.yml", text, problems);
  return { value: root && plain(root), problems };
}

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

describe("a file means what it means to Bukkit", () => {
  test.each([
    ["yes", true],
    ["No", false],
    ["on", true],
    ["OFF", false],
    ["y", "y"],
    ["n", "n"],
    ["010", 8],
    ["08", "08"],
    ["0o10", "0o10"],
    ["0b11", 3],
    ["0x1F", 31],
    ["1e3", 1000],
    [".5", 0.5],
    ["-2.5", -2.5],
    ["1_000", 1000],
    ["12:30", 750],
    ["09:30", "09:30"],
    ["0:30", "0:30"],
    ["2026-10-15", new Date("2026-10-15T00:00:00Z")],
    ["2026-13-45", new Date("2027-02-14T00:00:00Z")],
    ["2026-1-5", "2026-1-5"],
    ["10-15", "10-15"],
    ["0,5", "0,5"],
    ["1%", "1%"],
    [".", "."],
    ['"yes"', "yes"],
    ["'010'", "010"],
    ["!!str 010", "010"],
    ["'L''End'", "L'End"],
  ])("the value %s", (source, value) => {
    expect(read(`a: ${source}`)).toEqual({ value: { a: value }, problems: [] });
  });

  test.each([
    ["y: 1\nn: 2\n25: 3", { y: 1, n: 2, 25: 3 }],
    ["12.5: x", { 12: { 5: "x" } }],
    ["a: { b: 1 }\na.c: 2\na.d.e: 3", { a: { b: 1, c: 2, d: { e: 3 } } }],
    ["a: ~\nb:\nc: null\nd: 1", { d: 1 }],
    ["a: &base { x: 1, y: 2 }\nb: { y: 3, <<: *base }", { a: { x: 1, y: 2 }, b: { x: 1, y: 3 } }],
    ["<<: [{ x: 1 }, { x: 2, y: 2 }]", { x: 1, y: 2 }],
    ["a: &base { x: 1 }\nb: *base\nb.x: 2", { a: { x: 1 }, b: { x: 2 } }],
    ["a: &base { x.y: 1 }\nb: *base\nb.x.y: 2", { a: { x: { y: 1 } }, b: { x: { y: 2 } } }],
    [
      "a: { b: 0, c: 5 }\nd: [0,5]\ne: {1: 1,2: 2}",
      { a: { b: 0, c: 5 }, d: [0, 5], e: { 1: 1, 2: 2 } },
    ],
    ["\ufeffa: 1", { a: 1 }],
    ["---\na: 1\n...\n", { a: 1 }],
    ["# nothing yet", {}],
  ])("the file %j", (text, value) => {
    expect(read(text)).toEqual({ value, problems: [] });
  });

  test.each([
    ["a: { x: 1 }\na: { y: 2 }", { a: { y: 2 } }, "duplicate_key", "twice"],
    ["\n025: x", { 21: "x" }, "surprising_value", '"21"'],
    ["\non: x", { true: "x" }, "surprising_value", '"true"'],
    ["\nname: &6Or pur", { name: "pur" }, "anchor_as_color", "anchor"],
    ["\ncolor: #ff8800", {}, "comment_as_color", "comment"],
    ["\nholo: { chance:5 }", { holo: {} }, "surprising_value", "space after a colon"],
    ["\na: { name: Or, pur }", { a: { name: "Or" } }, "surprising_value", "comma"],
  ])("%j is read with a warning", (text, value, code, cause) => {
    const message = expect.stringContaining(cause);
    expect(read(text)).toMatchObject({
      problems: [{ severity: "warning", line: 2, code, message }],
    });
    expect(read(text).value).toEqual(value);
  });

  test("an anchor may be used more than a hundred times", () => {
    expect(read(`base: &a 7\n${lines(500, (i) => `k${i}: *a`)}`).value.k499).toBe(7);
  });
});

describe.each([
  ["LF", "\n"],
  ["CRLF", "\r\n"],
  ["CR", "\r"],
])("with %s line ends, a mistake is named at its line", (_, lineEnd) => {
  test.each([
    ["  name: 'L'End'", `"L'End"`],
    ["\tname: End", "tab"],
    ["\u00a0\u00a0name: End", "no-break"],
    ["  name: %player%", '"%player%"'],
    ["  name: <gold>Reward: 5", '"<gold>Reward: 5"'],
    ['  name: "The "End""', "quotes"],
    ['  name: "End', "quote"],
    ["  name: 'End", "quote"],
    ["  name: !foo x", "tag"],
    ["  name: *End*", "quotes"],
    ["  name: a\u0000b", "control character"],
    ["  name:\u00a0End", "no-break"],
    ["```", "remove it"],
    ["  <<: base", "*"],
    ["---", "one YAML document"],
  ])("%j", (line, cause) => {
    const text = ["end:", "  event: true", line, "nature:", "  event: false", ""].join(lineEnd);
    expect(read(text)).toMatchObject({
      value: null,
      problems: [{ severity: "error", line: 3, message: expect.stringContaining(cause) }],
    });
  });
});

describe("limits", () => {
  const bomb = lines(12, (i) => `l${i + 1}: &l${i + 1} [${`*l${i},`.repeat(9)}]`);
  const tower = lines(200, (i) => `l${i + 1}: &l${i + 1} [*l${i}]`);

  test.each([
    ["an alias bomb", `l0: &l0 x\n${bomb}`, "too_many_values"],
    ["an alias of itself", "a: &a [*a]", "yaml_syntax"],
    ["a tower of aliases", `l0: &l0 x\n${tower}`, "too_deep"],
    ["deep sections", lines(200, (i) => `${" ".repeat(i)}a:`), "too_deep"],
    ["deep brackets", `a: ${"[".repeat(20_000)}`, "too_deep"],
    ["deep dashes", `a:\n${"- ".repeat(20_000)}x\nb: 1`, "too_deep"],
    ["a key with many dots", `${"a.".repeat(400)}a: 1`, "too_deep"],
    [
      "a long text under many aliases",
      `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(100)}]`,
      "aliases_too_long",
    ],
    ["2 MB of accents", `a: ${"é".repeat(1024 * 1024)}`, "file_too_large"],
    ["a huge list to merge", `<<: [${"a,".repeat(200_000)}]`, "yaml_syntax"],
    ["a long blank in a broken line", `a: 'x'y${" ".repeat(1_000_000)}z`, "yaml_syntax"],
    ["two million blank lines", `a: 1${"\n".repeat(2_000_000)}b: 1`, "too_many_lines"],
    ["one comment too many", `a: 1\r${"#\r\n".repeat(200_000)}`, "too_many_lines"],
    ["a list at the top", "- a\n- b", "wrong_type"],
  ])("%s is refused", (_, text, code) => {
    expect(read(text)).toMatchObject({ value: null, problems: [{ severity: "error", code }] });
  });

  test("a file of as many lines as allowed is read", () => {
    expect(read(`${"\n".repeat(199_999)}a: 1\n`).value).toEqual({ a: 1 });
  });

  test("a large file of dotted keys is read", () => {
    const { value } = read(lines(60_000, (i) => `cards.c${i}: 1`));
    expect(Object.keys(value.cards)).toHaveLength(60_000);
  });
});
