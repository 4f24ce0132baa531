import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import type { ConfigFile } from "@/lib/content/catalog/finding";
import { editableKeys, type FieldShape } from "@/lib/content/config/field-shapes";
import { expectedAt } from "@/lib/content/config/yaml-position";
import type { Choice } from "../fields/choices";

function* linesAbove(doc: Text, line: number): Generator<string> {
  for (let above = line - 1; above > 0; above--) yield doc.line(above).text;
}

interface Knowledge {
  choicesOf: (shape: FieldShape) => Choice[];
  textsOf: (names: readonly string[]) => { label: string; hint?: string };
}

export function complete(
  file: ConfigFile,
  context: CompletionContext,
  { choicesOf, textsOf }: Knowledge,
): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const expected = /^\s*#/.test(before)
    ? undefined
    : expectedAt(file, before, linesAbove(context.state.doc, line.number));
  if (!expected) return null;
  const { names, isValue } = expected;
  const shape = expected.shape.items ?? expected.shape;

  const placeholder = context.matchBefore(/%\w*/);
  if (isValue && placeholder && before.split("%").length % 2 === 0)
    return {
      from: placeholder.from,
      options: (shape.placeholders ?? []).map((name) => ({ label: `%${name}%` })),
    };

  const word = context.matchBefore(/[\w#]*/);
  if (!word || (word.text === "" && !context.explicit && !isValue)) return null;
  const isQuoted = /["']$/.test(before.slice(0, before.length - word.text.length));
  const options = isValue
    ? choicesOf(shape).map(({ value, name }) => ({
        label: value,
        detail: name,
        apply: value.startsWith("#") && !isQuoted ? `"${value}"` : value,
      }))
    : editableKeys(shape).map((key) => {
        const { label, hint } = textsOf([...names, key]);
        return { label: key, detail: label, ...(hint && { info: hint }), apply: `${key}: ` };
      });
  return { from: word.from, options, validFor: /^[\w#]*$/ };
}
