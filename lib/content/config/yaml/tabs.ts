import { CST, Lexer } from "yaml";

const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/**
 * Yields the offsets of the tabs that the `yaml` package takes for spaces but Bukkit refuses.
 * Bukkit accepts a tab only inside a text or a comment, or straight after unquoted text.
 */
export function* strayTabs(text: string): Generator<number> {
  if (!text.includes("\t")) return;
  let offset = 0;
  let previous = "";
  let followsPlainText = false;
  for (const token of new Lexer().lex(text)) {
    const isText: boolean = previous === CST.SCALAR;
    previous = token;
    if (MARKERS.includes(token)) continue;
    const isBlank = !isText && /^[ \t]+$/.test(token);
    if (isBlank && !followsPlainText && token.includes("\t")) yield offset + token.indexOf("\t");
    followsPlainText = isText && !token.endsWith("\n");
    offset += token.length;
  }
}
