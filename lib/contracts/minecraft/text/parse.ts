import { DECORATIONS, fullTagName, legacyEffect, tagEffect } from "./tags";
import type { Decoration, Effect } from "./tags";
import { tokenize, type Token } from "./tokenize";

/** A stretch of text in one style. Render it as a text node, never as markup. */
export type TextRun = { text: string; color?: string } & Partial<Record<Decoration, true>>;

/** An open tag or legacy code, and the characters that it covers. */
interface Span {
  tag: string | null;
  effect: Effect;
  start: number;
  length: number;
}

class StyledCharacters {
  readonly characters: { text: string; spans: readonly Span[] }[] = [];
  /** The tags that were kept as text: unknown ones, mistyped ones, and unmatched closing tags. */
  readonly strayTags: string[] = [];
  private open: readonly Span[] = [];

  add(token: Token): void {
    if (token.type === "text") this.write(token.source);
    else if (token.type === "legacy") this.applyLegacy(token.code);
    else if (!this.applyTag(token)) {
      this.strayTags.push(token.source);
      this.write(token.source);
    }
  }

  private write(text: string): void {
    for (const character of text) {
      this.characters.push({ text: character, spans: this.open });
      for (const span of this.open) span.length++;
    }
  }

  private begin(tag: string | null, effect: Effect): void {
    this.open = [...this.open, { tag, effect, start: this.characters.length, length: 0 }];
  }

  private applyLegacy(code: string): void {
    const effect = legacyEffect(code);
    if (!effect) this.open = [];
    // A legacy colour also ends the legacy decorations before it.
    else if (effect.paint) this.open = this.open.filter((span) => span.tag !== null);
    if (effect) this.begin(null, effect);
  }

  private applyTag({ name, args, form }: Token & { type: "tag" }): boolean {
    const tag = fullTagName(name);
    if (form === "close") {
      const depth = this.open.findLastIndex((span) => span.tag === tag);
      if (depth >= 0) this.open = this.open.slice(0, depth);
      return depth >= 0;
    }
    if (tag === "reset") {
      this.open = [];
      return true;
    }
    const effect = tagEffect(name, args);
    if (effect?.inserts !== undefined) this.write(effect.inserts);
    else if (effect && form === "open") this.begin(tag, effect);
    return effect !== null;
  }
}

function styleAt(index: number, spans: readonly Span[]): Omit<TextRun, "text"> {
  const style: Omit<TextRun, "text"> = {};
  const painter = spans.findLast((span) => span.effect.paint);
  if (painter?.effect.paint)
    style.color = painter.effect.paint(index - painter.start, painter.length);
  for (const decoration of DECORATIONS) {
    const setter = spans.findLast((span) => span.effect.decorations?.[decoration] !== undefined);
    if (setter?.effect.decorations?.[decoration]) style[decoration] = true;
  }
  return style;
}

/** The unescaped tags that `parseText` does not understand, and so leaves as text. */
export function strayTagsOf(tokens: readonly Token[]): string[] {
  const styled = new StyledCharacters();
  for (const token of tokens) styled.add(token);
  return styled.strayTags;
}

/** Reads MiniMessage, legacy `&` or `§` codes, and `{#rrggbb}`. Anything else stays as text. */
export function parseText(markup: string): TextRun[] {
  const styled = new StyledCharacters();
  for (const token of tokenize(markup)) styled.add(token);

  const runs: TextRun[] = [];
  let previousStyle = "";
  for (const [index, { text, spans }] of styled.characters.entries()) {
    const style = styleAt(index, spans);
    const styleKey = JSON.stringify(style);
    const last = runs.at(-1);
    if (last && styleKey === previousStyle) last.text += text;
    else runs.push({ text, ...style });
    previousStyle = styleKey;
  }
  return runs;
}

export const plainText = (runs: readonly TextRun[]): string => runs.map((run) => run.text).join("");
