import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const color = (name: string) => `var(--color-${name})`;

export const theme = [
  // This decides the caret's colour and the search panel's. A publication can change the site's
  // theme while the editor is open, so it is read again whenever the caret moves.
  EditorView.darkTheme.compute(
    ["selection"],
    () => document.documentElement.dataset.theme !== "light",
  ),
  EditorView.theme({
    "&": {
      height: "100%",
      fontSize: "13px",
      color: color("ink"),
      backgroundColor: color("night"),
    },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55" },
    ".cm-gutters": { backgroundColor: color("felt"), color: color("muted"), border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#ffb04d12" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground":
      { backgroundColor: color("seam") },
    ".cm-tooltip, .cm-panels": {
      backgroundColor: color("panel"),
      color: color("ink"),
      borderColor: color("seam"),
    },
    ".cm-tooltip-lint, .cm-completionInfo": {
      maxWidth: "min(26rem, 85vw)",
      fontFamily: "var(--font-sans)",
    },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      backgroundColor: color("leather"),
      color: color("ink"),
    },
    ".cm-completionIcon": { display: "none" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.definition(tags.propertyName), color: color("gold") },
      { tag: tags.string, color: color("good") },
      { tag: tags.comment, color: color("thread"), fontStyle: "italic" },
      { tag: [tags.labelName, tags.typeName, tags.keyword], color: color("blue") },
      { tag: [tags.separator, tags.punctuation, tags.bracket], color: color("muted") },
    ]),
  ),
];
