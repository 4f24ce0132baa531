export type Token =
  | { type: "text"; source: string }
  | { type: "legacy"; source: string; code: string }
  | { type: "tag"; source: string; name: string; args: string[]; form: "open" | "close" | "empty" };

const QUOTED = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const ARGUMENT = String.raw`:(?:${QUOTED}|(?!['"])[^:<>]*)`;
const TOKEN = new RegExp(
  [
    String.raw`\\(?<escaped>[<\\])`,
    String.raw`[&§]?\{(?<braced>#[0-9a-f]{6})\}`,
    String.raw`[&§](?<code>#[0-9a-f]{6}|x(?:[&§][0-9a-f]){6}|[0-9a-fk-or])`,
    String.raw`<(?<close>/)?(?<name>[!#]?[\w-]+)(?<args>(?:${ARGUMENT})*)(?<empty>/)?>`,
  ].join("|"),
  "gi",
);

function splitArguments(args: string): string[] {
  return [...args.matchAll(new RegExp(ARGUMENT, "g"))].map(([match]) =>
    /^:['"]/.test(match) ? match.slice(2, -1).replace(/\\(['"\\])/g, "$1") : match.slice(1),
  );
}

function toToken(source: string, groups: Record<string, string | undefined>): Token {
  const { escaped, braced, code = braced, close, name = "", args = "", empty } = groups;
  if (escaped) return { type: "text", source: escaped };
  if (code) {
    const hexOrLetter = code.toLowerCase().replace(/^x/, "#").replace(/[&§]/g, "");
    return { type: "legacy", source, code: hexOrLetter };
  }
  const endsInSlash = empty !== undefined || args.endsWith("/");
  return {
    type: "tag",
    source,
    name: name.toLowerCase(),
    args: splitArguments(args.replace(/\/$/, "")),
    form: close ? "close" : endsInSlash ? "empty" : "open",
  };
}

/** Cuts text into MiniMessage tags, legacy codes and what lies between them. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  for (const match of text.matchAll(TOKEN)) {
    tokens.push({ type: "text", source: text.slice(position, match.index) });
    tokens.push(toToken(match[0], match.groups ?? {}));
    position = match.index + match[0].length;
  }
  tokens.push({ type: "text", source: text.slice(position) });
  return tokens.filter((token) => token.source !== "");
}
