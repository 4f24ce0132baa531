import type { Diagnostic } from "@codemirror/lint";
import { Annotation, Transaction, type Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Problem } from "@/lib/content/config/load-config";

/** Marks a change that came from the draft, and so is not sent back to it. */
export const fromDraft = Annotation.define<boolean>();

/** Replaces only what differs, which keeps the cursor and the scroll where they are. */
export function showText(view: EditorView, written: string): void {
  const [shown, text] = [view.state.doc.toString(), written.replace(/\r\n?/g, "\n")];
  if (shown === text) return;
  const shortest = Math.min(shown.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && shown[head] === text[head]) head++;
  while (head + tail < shortest && shown.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from: head, to: shown.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: [fromDraft.of(true), Transaction.addToHistory.of(false)],
  });
}

export const lineAt = (doc: Text, number: number) =>
  doc.line(Math.min(doc.lines, Math.max(1, number)));

/**
 * Positions a problem by line and column. Its offset would be wrong in a file with CRLF, because
 * CodeMirror counts every line break as one character.
 */
export function diagnosticOf(
  doc: Text,
  { line, column, length, severity, message }: Problem,
): Diagnostic {
  const { from: start, to: end } = lineAt(doc, line);
  const from = Math.min(end, start + column - 1);
  return { from, to: Math.min(end, from + Math.max(1, length)), severity, message };
}
