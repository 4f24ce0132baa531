import { LRUCache } from "lru-cache";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import { legibleOn } from "@/lib/contracts/minecraft/text/legible";
import { parseText, plainText, type TextRun } from "@/lib/contracts/minecraft/text/parse";

/** Unstyled text travels to the browser as a bare string. */
export type Styled = string | TextRun[];

function parseLegibly(markup: string): Styled {
  const runs = parseText(markup).map((run) =>
    run.color ? { ...run, color: legibleOn(PALETTES.DARK.leather, run.color) } : run,
  );
  return runs.every((run) => Object.keys(run).length === 1) ? plainText(runs) : runs;
}

const parsed = new LRUCache<string, Styled>({ max: 20_000, memoMethod: parseLegibly });

/**
 * Parses text from the config, and lightens its colours until they are legible in the dark theme.
 * app/styles/themes.css dims them for the light one.
 */
export const styled = (markup: string): Styled => parsed.memo(markup);

export const styledLines = (lines: readonly string[]): Styled =>
  lines.flatMap((line, index) => asRuns(styled(`${index > 0 ? "\n" : ""}${line}`)));

export const asRuns = (text: Styled): TextRun[] => (typeof text === "string" ? [{ text }] : text);

export const unstyled = (markup: string): string => plainText(asRuns(styled(markup)));
