import { CST, Lexer } from "yaml";
import type { Source } from "./source";

export function commentsIn(text: string): string[] {
  if (!text.includes("#")) return [];
  const tokens = [...new Lexer().lex(text.replace(/\r(?!\n)/g, "\n"))];
  return tokens
    .filter((token, index) => token.startsWith("#") && tokens[index - 1] !== CST.SCALAR)
    .map((comment) => comment.trimEnd());
}

/**
 * Puts back the comments of `source` that `edited` has lost. Each goes on a line of its own, above
 * the line at `offset`.
 */
export function keepComments(source: Source, offset: number, edited: string): string {
  const lost = commentsIn(source.text);
  for (const kept of commentsIn(edited)) {
    if (lost.includes(kept)) lost.splice(lost.indexOf(kept), 1);
  }
  const at = source.startOfLine(offset);
  const indent = /^ */.exec(source.text.slice(at, offset))?.[0] ?? "";
  // Removing a file's last line may also remove the line break before it. The break must then come
  // before the comment.
  const lines = lost.map((comment) =>
    at > edited.length ? source.lineEnd + indent + comment : indent + comment + source.lineEnd,
  );
  return edited.slice(0, at) + lines.join("") + edited.slice(at);
}
