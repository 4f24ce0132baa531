import iconv from "iconv-lite";
import { chardet } from "jschardet";

/**
 * The encodings that Notepad and Excel save in. Given more to choose from, the detector mistakes
 * short French texts for Czech.
 */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** Detects a file's encoding and decodes it, dropping any byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER };
  return iconv.decode(Buffer.from(bytes), chardet.detect(bytes, options).encoding ?? "utf-8");
}

const SPELLINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"].flatMap((encoding) =>
  [false, true].map((addBOM) => (text: string) => iconv.encode(text, encoding, { addBOM })),
);

/**
 * Encodes `text` in the encoding of `original`, with a byte order mark if that had one. Falls back
 * to UTF-8 if that encoding cannot represent the text.
 */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const before = decodeText(original);
  const bytes = SPELLINGS.find((encode) => encode(before).equals(original))?.(text);
  return bytes && decodeText(bytes) === text ? bytes : Buffer.from(text);
}
