import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What Notepad and Excel save in. Offered more, the detector takes short French for Czech. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The one way from a file's bytes to its text. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER };
  return iconv.decode(Buffer.from(bytes), chardet.detect(bytes, options).encoding ?? "utf-8");
}

const SPELLINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"].flatMap((encoding) =>
  [false, true].map((addBOM) => (text: string) => iconv.encode(text, encoding, { addBOM })),
);

/** Encodes text as `original` was, byte order mark included; as UTF-8 where that cannot hold it. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const before = decodeText(original);
  const bytes = SPELLINGS.find((encode) => encode(before).equals(original))?.(text);
  return bytes && decodeText(bytes) === text ? bytes : Buffer.from(text);
}
