import { NAMED_COLORS } from "./colors";
import { strayTagsOf } from "./parse";
import { tokenize } from "./tokenize";

/** Matches colours written in other plugins' syntaxes, or mistyped in ours. */
const COLOR_LIKE = new RegExp(
  [
    String.raw`[&§]?\{#[\w<>]{1,24}\}`,
    String.raw`[&§#]?\{(?:[0-9a-f]{6}|${[...NAMED_COLORS.keys()].join("|")})\}`,
    String.raw`[&§]#[0-9a-f]+`,
    String.raw`&x(?:[0-9a-f]{6}|$)`,
    String.raw`§\w|\\u00a7\w?`,
    // Digits alone are not taken for a colour: in "Card #123456" they are a number.
    String.raw`#(?!\d{6,}\b)[0-9a-f]{6}`,
  ].join("|"),
  "i",
);

/** Finds a part of the text that looks like markup but would be shown to players as written. */
export function strayMarkup(text: string): string | undefined {
  if (!/[<&§{#\\]/.test(text)) return undefined;
  const tokens = tokenize(text);
  const colors = tokens.flatMap(({ type, source }) =>
    type === "text" ? (COLOR_LIKE.exec(source)?.[0] ?? []) : [],
  );
  return strayTagsOf(tokens)[0] ?? colors[0];
}
