import { parseText, plainText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { Dialect } from "./game";

export type Click = { action: "run_command" | "suggest_command" | "open_url"; value: string };

/** A stretch of a line, which is clicked and hovered as one. */
export interface Part {
  runs: TextRun[];
  click?: Click;
  /** What someone who cannot click should type, if the click's own value is too long for that. */
  typed?: string;
  hover?: TextRun[];
}

/**
 * Writes a text component as JSON, which is also valid SNBT from 1.21.5. Repeated spaces are
 * escaped, because Paper would collapse them even inside quotes.
 */
export const writeJson = (component: unknown): string =>
  JSON.stringify(component).replace(/(?<= ) /g, "\\u0020");

/** Writes SNBT for 1.21.5 and later. It is shorter than JSON, since its keys need no quotes. */
export function writeSnbt(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeSnbt).join()}]`;
  if (typeof value !== "object" || value === null) return writeJson(value);
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${entries.map(([key, inner]) => `${key}:${writeSnbt(inner)}`).join()}}`;
}

/**
 * Joins runs under an empty parent. In a plain list, the others would inherit the first run's
 * style.
 */
export function joinRuns(runs: readonly object[], style: object = {}): object {
  return runs.length > 1 ? { text: "", ...style, extra: runs } : { text: "", ...style, ...runs[0] };
}

function eventsOf({ click, hover }: Part, { snbtTexts }: Dialect): object {
  const tooltip = hover && joinRuns(hover);
  if (!snbtTexts)
    return { clickEvent: click, hoverEvent: tooltip && { action: "show_text", contents: tooltip } };
  const field = click?.action === "open_url" ? "url" : "command";
  return {
    click_event: click && { action: click.action, [field]: click.value },
    hover_event: tooltip && { action: "show_text", value: tooltip },
  };
}

export const writeLine = (parts: readonly Part[], dialect: Dialect): string =>
  writeJson(joinRuns(parts.map((part) => joinRuns(part.runs, eventsOf(part, dialect)))));

/** Merges runs into one with the first run's style. A gradient costs about 30 bytes a letter. */
export const inOneStyle = (runs: readonly TextRun[]): TextRun[] => [
  { ...runs[0], text: plainText(runs) },
];

const SHORT_NAME_LENGTH = 48;

/**
 * Yields ever shorter versions of a name and its lore. The first is complete. Next, the lines are
 * reduced to a single style one by one, starting with the line that has the most runs. Finally,
 * lines are dropped from the end.
 */
function* shorterLooks(markup: readonly string[]): Generator<TextRun[][]> {
  const lines = markup.map(parseText);
  yield [...lines];
  for (const line of lines.toSorted((a, b) => b.length - a.length)) {
    if (line.length < 2) break;
    lines[lines.indexOf(line)] = inOneStyle(line);
    yield [...lines];
  }
  for (let kept = lines.length - 1; kept > 0; kept--) yield lines.slice(0, kept);
}

/** As much of a name and its lore as `fits`, and at least the start of the name. */
export function fitLook(markup: readonly string[], fits: (lines: TextRun[][]) => boolean) {
  for (const lines of shorterLooks(markup)) if (fits(lines)) return lines;
  const name = parseText(markup[0] ?? "");
  return [[{ ...name[0], text: [...plainText(name)].slice(0, SHORT_NAME_LENGTH).join("") }]];
}
