import { TAG } from "nbtify";
import { Cursor, GAME_MAX_DEPTH } from "./cursor";
import { malformed, NbtError } from "./error";

export interface NbtLimits {
  /** Counted before compression. */
  maxBytes?: number;
  /** The outermost compound is at depth 1, and each compound or list adds 1. */
  maxDepth?: number;
  /** A tag can be one byte long, and each takes time to decode. An array counts as one. */
  maxTags?: number;
}

export const DEFAULT_MAX_BYTES = 64 * 2 ** 20;

/** The only ways in which Java writes a character in more than one byte. */
const JAVA_CHARACTER =
  /\xc0\x80|[\xc2-\xdf][\x80-\xbf]|\xe0[\xa0-\xbf][\x80-\xbf]|[\xe1-\xef][\x80-\xbf]{2}/g;
const BEYOND_ASCII = /[\0\x80-\xff]/;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";

const FAITHFUL = {
  text(text: string) {
    if (BEYOND_ASCII.test(text) && BEYOND_ASCII.test(text.replace(JAVA_CHARACTER, "")))
      throw malformed("A string in the NBT is not in Java's modified UTF-8.");
  },
  // nbtify would lose each of these names, or confuse it with another.
  names(names: string[]) {
    if (names.includes("__proto__")) throw malformed('A name in the NBT is "__proto__".');
    if (names.some((name) => name.startsWith(BYTE_ORDER_MARK)))
      throw malformed("A name in the NBT starts with a byte order mark.");
    if (new Set(names).size < names.length)
      throw malformed("A compound in the NBT has the same name twice.");
  },
};

export const tooLarge = (maxBytes: number) =>
  new NbtError("too_large", `The NBT is larger than ${maxBytes} bytes.`);

/** Throws unless these bytes are one compound, within the limits, that nbtify can read safely. */
export function verifyNbt(bytes: Uint8Array, limits: NbtLimits = {}): void {
  const { maxBytes = DEFAULT_MAX_BYTES, maxDepth = GAME_MAX_DEPTH, maxTags = Infinity } = limits;
  if (bytes.length > maxBytes) throw tooLarge(maxBytes);
  const bounds = { maxDepth: Math.min(maxDepth, GAME_MAX_DEPTH), maxTags };
  const cursor = new Cursor(bytes, bounds, FAITHFUL).enterRoot();
  cursor.value(TAG.COMPOUND, 1);
  cursor.requireEnd();
}
