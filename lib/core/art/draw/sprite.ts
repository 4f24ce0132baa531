import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "@/lib/content/config/encodings";
import type { Color } from "./color";
import { Pixmap } from "./pixmap";

const TRANSPARENT = ".";
const PALETTE_LINE = /^([^\s.])\s+([0-9a-f]{6})$/i;

const badLine = (index: number, problem: string) => new Error(`line ${index + 1}: ${problem}`);

function parsePalette(lines: string[]): Map<string, Color> {
  const palette = new Map<string, Color>();
  lines.forEach((line, index) => {
    if (line === "") return;
    const [, symbol, hex] = PALETTE_LINE.exec(line) ?? [];
    if (!symbol || !hex) throw badLine(index, `expected "<char> <rrggbb>", found "${line}"`);
    if (palette.has(symbol)) throw badLine(index, `"${symbol}" is already in the palette`);
    palette.set(symbol, parseInt(hex, 16));
  });
  return palette;
}

/** Reads palette lines `<char> <rrggbb>`, a line `---`, then rows of equal length. */
export function parseSprite(text: string): Pixmap {
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const divider = lines.indexOf("---");
  if (divider < 0) throw badLine(lines.length - 1, 'the file ends without a "---" line');
  const palette = parsePalette(lines.slice(0, divider));
  const rows = lines.slice(divider + 1);
  const width = rows[0]?.length;
  if (!width) throw badLine(divider + 1, "expected a row of pixels");

  const sprite = new Pixmap(width, rows.length);
  rows.forEach((row, y) => {
    const index = divider + 1 + y;
    if (row.length !== width) throw badLine(index, `expected ${width} pixels, found ${row.length}`);
    [...row].forEach((symbol, x) => {
      if (symbol === TRANSPARENT) return;
      const color = palette.get(symbol);
      if (color === undefined) throw badLine(index, `"${symbol}" is not in the palette`);
      sprite.set(x, y, color);
    });
  });
  return sprite;
}

const portraitFolder = () => path.join(process.cwd(), "art/portraits");
const portraits = new Map<string, Pixmap>();
let subjects: ReadonlySet<string> | undefined;

export function portraitSubjects(): ReadonlySet<string> {
  subjects ??= new Set(
    (existsSync(portraitFolder()) ? readdirSync(portraitFolder()) : [])
      .filter((file) => file.endsWith(".txt"))
      .map((file) => path.basename(file, ".txt"))
      .sort(),
  );
  return subjects;
}

function readPortrait(subject: string): Pixmap {
  const file = path.join(portraitFolder(), `${subject}.txt`);
  try {
    return parseSprite(decodeText(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}

/** The picture is shared between callers: do not draw on it. */
export function loadPortrait(subject: string): Pixmap | null {
  // A subject is untrusted input, so only the name of an existing portrait may go into a path.
  if (!portraitSubjects().has(subject)) return null;
  const portrait = portraits.get(subject) ?? readPortrait(subject);
  portraits.set(subject, portrait);
  return portrait;
}
