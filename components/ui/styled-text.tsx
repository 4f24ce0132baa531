import type { CSSProperties } from "react";
import type { TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { Styled } from "./markup";

function styleOf({ color, bold, italic, underlined, strikethrough, obfuscated }: TextRun) {
  const style: CSSProperties = {};
  if (color) style.color = color;
  if (bold) style.fontWeight = 800;
  if (italic) style.fontStyle = "italic";
  if (underlined || strikethrough)
    style.textDecoration = `${underlined ? "underline " : ""}${strikethrough ? "line-through" : ""}`;
  if (obfuscated) style.filter = "blur(0.2em)";
  return style;
}

export function StyledText({ text }: { text: Styled }) {
  if (typeof text === "string") return text;
  return text.map((run, index) => (
    <span key={index} style={styleOf(run)}>
      {run.text}
    </span>
  ));
}

/**
 * Returns the props that make an element show `text`. Text in a single style needs no inner
 * `<span>`, because the element itself takes the style.
 */
export function showing(text: Styled) {
  if (typeof text === "string") return { children: text };
  const [run] = text;
  return run && text.length === 1
    ? { style: styleOf(run), children: run.text }
    : { children: <StyledText text={text} /> };
}

export const textOf = (text: Styled): string =>
  typeof text === "string" ? text : text.map((run) => run.text).join("");
