import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { SMALL_TEXTS } from "@/test/configs";
import { commentsIn } from "./comments";
import { setValue } from "./set-value";

const set = (text, path, value) => setValue("file.yml", text, path, value);

test.each([
  ["a number", "a:   1   # one\nb: 2\n", "a", 0.5, "a:   0.5   # one\nb: 2\n"],
  ["the same value", "a: 0x10\n", "a", 16, "a: 0x10\n"],
  ["single quotes", "a: 'x'\n", "a", "L'End", "a: 'L''End'\n"],
  ["double quotes", 'a: "x"\n', "a", "y z", 'a: "y z"\n'],
  ["plain text", "a: x\n", "a", "Dragon de l'End", "a: Dragon de l'End\n"],
  ...["no", "012", "12:30", "2026-10-15", "&6Or", "#ff8800", "%player%", "a: b", "", "5"].map(
    (text) => [`the text "${text}"`, "a: x\n", "a", text, `a: "${text}"\n`],
  ),
  ["a line break", "a: 'x'\n", "a", "1\n2", 'a: "1\\n2"\n'],
  ["a folded text", "a: > # why\n  long\n  text\n\nb: 1\n", "a", "x", 'a: "x" # why\n\nb: 1\n'],
  ["an empty value", "a: # none\nb: 1\n", "a", 3, "a: 3 # none\nb: 1\n"],
  ["a value in braces", "a: {x: 1,  y: 2}\n", "a.y", 3, "a: {x: 1,  y: 3}\n"],
  ["a key in braces", "a: { x: 1 }\n", "a.z", "b c", 'a: { x: 1, z: "b c" }\n'],
  [
    "a new key",
    "a:\n    x: 1 # c\n\n# d\nb: 1",
    "a.k.l",
    2,
    "a:\n    x: 1 # c\n    k:\n        l: 2\n\n# d\nb: 1",
  ],
  ["CRLF and no last break", "a: 1\r\nb: 2", "c", [1], "a: 1\r\nb: 2\r\nc:\r\n  - 1"],
  ["a file of comments", "# hello", "a.b", true, "# hello\na:\n  b: true\n"],
  ["an empty section", "a: {} # c\n", "a.25", 1, "a: # c\n  25: 1\n"],
  ["a removal", "a: 1\n# about b\nb:\n  x: 1\nc: 3\n", "b", null, "a: 1\n# about b\nc: 3\n"],
  ["a removal beside a comment", "a: 1\nb: 2 # c\nd: 3\n", "b", null, "a: 1\n# c\nd: 3\n"],
  ["a removal of the last line", "a: 1\nb: 2 # c", "b", null, "a: 1\n# c"],
  ["a commented list emptied", "a:\n  # c\n  - x # d\n", "a", [], "# c\n# d\na: []\n"],
  ["the last key removed", "a: # c\n  x: 1\n", "a.x", null, "a: {} # c\n"],
  [
    "an item added",
    "a:\n- 'x' # c\n- 'z'\n",
    "a",
    ["x", "w", "z"],
    "a:\n- 'x' # c\n- 'w'\n- 'z'\n",
  ],
  ["an item removed", "a:\n  - x\n  - w\n  - z # c\n", "a", ["x", "z"], "a:\n  - x\n  - z # c\n"],
  ["an item appended", "a: [x]\n", "a.1", "z", "a: [x, z]\n"],
  ["a section in a list", "a:\n  - x: 1\n    z: 2\n", "a.0.x", null, "a:\n  - z: 2\n"],
  [
    "part of a section",
    "a:\n  x: 1 # c\n  z: 2\n",
    "a",
    { x: 1, z: 3 },
    "a:\n  x: 1 # c\n  z: 3\n",
  ],
  ["a duplicate key", "a: 1\na: 2\n", "a", 3, "a: 1\na: 3\n"],
  ["a key with a dot", "a.b: 1\n", "a.b", 2, "a.b: 2\n"],
  ["an anchored value", "a: &x 1\nb: *x\n", "a", 2, "a: &x 2\nb: *x\n"],
  ["through an alias", "a: &x { k: 1 }\nb: *x\n", "b.k", 2, "a: &x { k: 1 }\nb:\n  k: 2\n"],
  [
    "over a merge",
    "a: &x { k: 1 }\nb:\n  <<: *x\n",
    "b.k",
    null,
    "a: &x { k: 1 }\nb:\n  <<: *x\n  k: null\n",
  ],
])("sets %s", (_, text, path, value, expected) => {
  expect(set(text, path, value)).toBe(expected);
});

test.each([
  ["a: 1\nb: 'L'End'\n", "a", 2, "file.yml:2:"],
  ["a: 1\n", "a.b", 2, 'a is one value, so it has no "b"'],
  ["a: [1]\n", "a.5", 2, "a position from 0 to 1"],
  ["a: 1\n", "b..c", 2, "one dot between"],
  ["a: 1\n", "b", { "x.z": 1 }, "would not read back"],
  ["a: &x 1\nb: *x\n", "a", null, "an alias needs"],
])("refuses %j at %s", (text, path, value, cause) => {
  expect(() => set(text, path, value)).toThrow(cause);
});

// The `yaml` library's YAML 1.1 reader serves as an independent check. It differs from Bukkit only
// on a few unquoted texts, such as `y`, and both its writer and ours put those in quotes.
const read = (text) => parse(text, { version: "1.1" });

const TRAPS = [
  "no",
  "On",
  "012",
  "1_000",
  "12:30",
  "1e3",
  "~",
  "2026-10-15",
  "<<",
  "- a",
  "a #b",
  "'",
];
const key = fc.oneof(
  fc.stringMatching(/^k[a-z_]{0,4}$/),
  fc.constantFrom("no", "25", "012", "é à"),
);
const scalar = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }).map((text) => text.normalize("NFC")),
  fc.string({ maxLength: 8 }),
  fc.constantFrom(...TRAPS),
  fc.integer(),
  fc.integer().map((number) => number / 100),
  fc.boolean(),
);
const treeOf = (leaf) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      tie("section"),
    ),
    section: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  }));

const generated = fc
  .tuple(
    treeOf(fc.oneof(fc.integer(), fc.stringMatching(/^w[a-z #'\n]{0,6}z$/))).section,
    fc.record({
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      collectionStyle: fc.constantFrom("any", "any", "flow"),
      defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE"),
    }),
  )
  .map(
    ([data, style]) =>
      `# top\n${stringify(data, { ...style, defaultKeyType: "PLAIN", version: "1.1" })}# end\n`,
  );

const file = fc
  .tuple(
    fc.oneof(fc.constantFrom(...Object.values(SMALL_TEXTS)), generated),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([text, lineEnd]) => text.replaceAll("\n", lineEnd));

const pathsIn = (data) =>
  typeof data === "object"
    ? Object.keys(data).flatMap((step) => [
        [step],
        ...pathsIn(data[step]).map((rest) => [step, ...rest]),
      ])
    : [];

const at = (data, path) => path.reduce((parent, step) => parent[step], data);

test("any edit reads back as typed, and changes no other value", { tags: "slow" }, () => {
  const edit = [file, fc.nat(), fc.option(key), fc.option(treeOf(scalar).value, { freq: 5 })];
  fc.assert(
    fc.property(...edit, (text, pick, newKey, value) => {
      const expected = read(text);
      const paths = [["new"], ...pathsIn(expected)];
      let path = paths[pick % paths.length];
      if (newKey && !Array.isArray(at(expected, path.slice(0, -1)))) path = path.with(-1, newKey);
      const [parent, step] = [at(expected, path.slice(0, -1)), path.at(-1)];
      if (value !== null) parent[step] = value;
      else if (Array.isArray(parent)) parent.splice(Number(step), 1);
      else Reflect.deleteProperty(parent, step);

      const edited = set(text, path.join("."), value);

      expect(read(edited) ?? {}).toEqual(expected);
      expect(commentsIn(edited).sort()).toEqual(commentsIn(text).sort());
      expect(/(?<!\r)\n/.test(edited)).toBe(!text.includes("\r"));
    }),
    { numRuns: 1500, seed: 1 },
  );
});

test("one value changed is one line changed, and its comment stays", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(SMALL_TEXTS)),
      fc.nat(),
      scalar,
      (text, pick, value) => {
        const data = read(text);
        const paths = pathsIn(data).filter((path) => typeof at(data, path) !== "object");
        const path = paths[pick % paths.length];
        fc.pre(at(data, path) !== value);

        const [before, after] = [text, set(text, path.join("."), value)].map((one) =>
          one.split("\n"),
        );

        const changed = before.flatMap((line, index) => (line === after[index] ? [] : [index]));
        expect([after.length, changed.length]).toEqual([before.length, 1]);
        expect(after[changed[0]].endsWith(/ {2,}#.*$/.exec(before[changed[0]])?.[0] ?? "")).toBe(
          true,
        );
      },
    ),
    { numRuns: 500, seed: 1 },
  );
});
