// Generates and writes NBT with none of the code that it tests. A tag is `[type, value]`. The value
// of a number or of an array is its bytes, so that every bit pattern occurs. That of a list is
// `[entryType, values]`, and that of a compound is a list of `[name, tag]`.
import fc from "fast-check";

export const [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, BYTES, STRING, LIST, COMPOUND, INTS, LONGS] =
  Array.from({ length: 12 }, (_, index) => index + 1);

const WIDTHS = { [BYTE]: 1, [SHORT]: 2, [INT]: 4, [LONG]: 8, [FLOAT]: 4, [DOUBLE]: 8 };
const ENTRY_WIDTHS = { [BYTES]: 1, [INTS]: 4, [LONGS]: 8 };

const unsigned = (value, width) => Buffer.from(value.toString(16).padStart(2 * width, "0"), "hex");

/** As Java's `writeUTF` does: each UTF-16 unit by itself, and NUL in two bytes. */
function writeText(text) {
  if (typeof text !== "string") return Buffer.concat([unsigned(text.length, 2), text]);
  const bytes = text.split("").flatMap((character) => {
    const unit = character.charCodeAt(0);
    if (unit > 0 && unit < 0x80) return [unit];
    const last = 0x80 | (unit & 63);
    return unit < 0x800
      ? [0xc0 | (unit >> 6), last]
      : [0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 63), last];
  });
  return writeText(Buffer.from(bytes));
}

function writeValue(type, value) {
  if (WIDTHS[type]) return [value];
  if (ENTRY_WIDTHS[type]) return [unsigned(value.length / ENTRY_WIDTHS[type], 4), value];
  if (type === STRING) return [writeText(value)];
  if (type === COMPOUND) return [...value.flatMap(writeEntry), Buffer.of(0)];
  const [inner, values] = value;
  const entries = values.flatMap((one) => writeValue(inner, one));
  return [Buffer.of(inner), unsigned(values.length, 4), ...entries];
}

const writeEntry = ([name, [type, value]]) => [
  Buffer.of(type),
  writeText(name),
  ...writeValue(type, value),
];

export const rawNbt = (entries) => Buffer.concat(writeEntry(["", [COMPOUND, entries]]));
export const rawInt = (value) => [INT, unsigned(value >>> 0, 4)];

const PIECES = [..."ab\0\n\"'\\é日\ufeff\ufffd", "😀", "\ud83d", "\ude00"];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((all) => all.join(""));
const names = fc.oneof(
  texts.filter((text) => !text.startsWith("\ufeff")),
  fc.constantFrom("0", "9", "10", "-1", "constructor", "toString", "length", "then", "byteOffset"),
);

/** Zeroes of both signs and NaNs are rare among random bytes, so these bytes make them common. */
const bytesOf = (length) =>
  fc
    .array(fc.constantFrom(0, 0, 0, 1, 0x7f, 0x80, 0xf8, 0xff), {
      minLength: length,
      maxLength: length,
    })
    .map((bytes) => Buffer.from(bytes));

const valuesOf = fc.memo((depth) => {
  const simple = {
    ...Object.fromEntries(Object.entries(WIDTHS).map(([type, width]) => [type, bytesOf(width)])),
    ...Object.fromEntries(
      Object.entries(ENTRY_WIDTHS).map(([type, width]) => [
        type,
        fc.nat(3).chain((length) => bytesOf(length * width)),
      ]),
    ),
    [STRING]: texts,
  };
  if (depth <= 1) return simple;
  const inner = Object.entries(valuesOf(depth - 1));
  const oneType = (make) =>
    fc.oneof(
      ...inner.map(([type, values]) => ({
        arbitrary: make(values).map((value) => [Number(type), value]),
        weight: [LIST, COMPOUND].includes(Number(type)) ? 4 : 1,
      })),
    );
  const entries = fc.tuple(
    names,
    oneType((values) => values),
  );
  return {
    ...simple,
    [LIST]: fc.oneof(
      fc.constant([0, []]),
      oneType((values) => fc.array(values, { maxLength: 3 })),
    ),
    [COMPOUND]: fc.uniqueArray(entries, { selector: ([name]) => name, maxLength: 5 }),
  };
});

/** The entries of any compound that a stack may hold. */
export const rawCompounds = valuesOf(5)[COMPOUND];

/** The same compound, with the entries of every compound inside it in the opposite order. */
export function reversed(entries) {
  const turn = (type, value) =>
    type === COMPOUND
      ? reversed(value)
      : type === LIST
        ? [value[0], value[1].map((one) => turn(value[0], one))]
        : value;
  return entries.map(([name, [type, value]]) => [name, [type, turn(type, value)]]).reverse();
}
