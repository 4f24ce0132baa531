import { Composer, Lexer, Parser, YAMLParseError, type CST, type Document } from "yaml";
import { error } from "@/lib/content/catalog/finding";
import { MAX_DEPTH, MAX_VALUES } from "./limits";
import { Unreadable } from "./tree";

/** The parser leaves every value as text, since `readPlainScalar` types them by Bukkit's rules. */
export const PARSE_OPTIONS = {
  version: "1.1",
  schema: "failsafe",
  merge: false,
  uniqueKeys: false,
  prettyErrors: false,
} as const;

/** Besides the open collections, the parser's stack holds the document and a value. */
const MAX_STACK = MAX_DEPTH + 3;
const MAX_ERRORS = 20;

/** The same loop as `Parser.parse`, except that it stops as soon as the text exceeds a limit. */
function* boundedTokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let entries = 0;
  let commas = 0;
  let strays = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++strays > MAX_ERRORS) return yield* parser.end();
    }
    if (lexeme === ":" || lexeme === "-" || lexeme === "?") entries++;
    else if (lexeme === ",") commas++;
    if (parser.stack.length > MAX_STACK)
      throw new Unreadable(parser.offset - lexeme.length, error("too_deep"));
    if (entries > MAX_VALUES || commas > MAX_VALUES) {
      throw new Unreadable(parser.offset - 1, error("too_many_values", { most: MAX_VALUES }));
    }
  }
  yield* parser.end();
}

type OnError = (source: unknown, code: string, message: string, isWarning?: boolean) => void;

/**
 * A composer that records only the first few errors. Each error costs a stack trace, a file can
 * hold half a million of them, and only the first is shown.
 */
function quietComposer(): Composer {
  const composer = new Composer(PARSE_OPTIONS);
  const hooks = composer as unknown as { onError: OnError };
  const { onError } = hooks;
  let errors = 0;
  hooks.onError = (source, code, message, isWarning) => {
    if (!isWarning && errors++ < MAX_ERRORS) onError(source, code, message);
  };
  return composer;
}

export function parseBounded(text: string): Document.Parsed {
  const [first, second] = quietComposer().compose(boundedTokens(text), true, text.length);
  if (!first) throw new Error("The composer was told to give a document.");
  if (second)
    first.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", ""));
  return first;
}
