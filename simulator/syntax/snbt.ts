import type { ArrayTag, Compound, NumberTag, NumberType, Tag } from "./nbt";
import { decimalTag, isNumber, longTag, numberTag, typeOf } from "./nbt";
import type { Reader } from "./reader";

const BITS: Record<string, [NumberType, number]> = {
  b: ["b", 8],
  s: ["s", 16],
  "": ["", 32],
  l: ["L", 64],
};
const ELEMENTS = { "B;": "b", "I;": "", "L;": "L" } as const;
const ESCAPES: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", s: " ", t: "\t" };

function readString(reader: Reader): string {
  return reader.string(() => {
    if (!reader.release.snbtTexts) return undefined;
    const code = reader.take(/^(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/);
    if (code) return String.fromCodePoint(parseInt(code.slice(1), 16));
    const letter = reader.take(/^[bfnrst"']/);
    return letter ? (ESCAPES[letter] ?? letter) : undefined;
  });
}

function readScalar(reader: Reader): Tag {
  const start = reader.at;
  const word = reader.word() || reader.fail("Expected value");
  if (/^(true|false)$/i.test(word)) return numberTag(Number(/^t/i.test(word)), "b");
  const whole = /^([-+]?(?:0|[1-9]\d*))([bsl]?)$/i.exec(word);
  if (whole) {
    const [type, bits] = BITS[(whole[2] ?? "").toLowerCase()] ?? ["", 32];
    const value = BigInt(whole[1] ?? 0);
    if (BigInt.asIntN(bits, value) === value)
      return type === "L" ? longTag(value) : numberTag(Number(value), type);
  } else if (/^[-+]?((\d+\.\d*|\.\d+)(e[-+]?\d+)?[fd]?|\d+(e[-+]?\d+)?[fd])$/i.test(word)) {
    return decimalTag(parseFloat(word), /f$/i.test(word) ? "f" : "d");
  }
  // Before 1.21.5, an invalid number is read as a string. From then on, an unquoted string cannot
  // start like a number.
  if (reader.release.snbtTexts && /^[\d.+-]/.test(word)) {
    reader.fail("Unquoted strings can't start with digits 0-9, + or -", start);
  }
  return word;
}

function readList(reader: Reader): Tag {
  const arrayType = reader.take(/^[BIL];/) as ArrayTag["type"] | "";
  const list: Tag[] = [];
  reader.entries("]", () => {
    const start = reader.at;
    const element = readTag(reader);
    const [type, listType] = [typeOf(element), typeOf(list[0] ?? element)];
    if (type !== listType && !reader.release.snbtTexts) {
      reader.fail(`Can't insert ${type} into list of ${listType}`, start);
    }
    list.push(element);
  });
  if (!arrayType) return list;
  if (!list.every(isNumber)) reader.fail("Expected value");
  const type = ELEMENTS[arrayType];
  // From 1.21.5, an element needs no suffix.
  const isAllowed = (one: NumberTag) =>
    one.type === type || (reader.release.snbtTexts && !one.type);
  if (!list.every(isAllowed)) reader.fail("Invalid array element type");
  return { type: arrayType, values: list.map((one) => ({ ...one, type })) };
}

export function readCompound(reader: Reader): Compound {
  const entries: Compound = new Map();
  reader.expect("{");
  reader.entries("}", () => {
    const key = readString(reader) || reader.fail("Expected key");
    reader.expect(":");
    entries.set(key, readTag(reader));
  });
  return entries;
}

export function readTag(reader: Reader): Tag {
  if (reader.accept("[")) return readList(reader);
  if (reader.next === "{") return readCompound(reader);
  return /["']/.test(reader.next) ? readString(reader) : readScalar(reader);
}
