export const MAX_KEY_LENGTH = 100;
export const KEY_PATTERN = String.raw`[\w:.\/\-]*`;

/** The keys in an item's custom data that hold its card id and say whether it is a holo. */
export interface ItemMark {
  cardKey: string;
  holoKey: string;
}

export const DEFAULT_MARK: ItemMark = { cardKey: "tcg:card", holoKey: "tcg:holo" };

/** The plugin puts this key on the items shown in its menus, which are not real copies. */
const DISPLAY_KEY = "tcg:display";

const MAX_DEPTH = 20;
// The closing quote is optional, so that an unclosed string is a single token. Otherwise each quote
// inside it would start another scan to the end of the text.
const TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[\w.+-]+|[{}[\]:]/g;

const unquote = (token: string) =>
  /^["']/.test(token) ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token;

/** Reads the first compound in SNBT (NBT as text), and returns its scalar values by dotted path. */
export function valuesOf(snbt: string): Map<string, string> {
  const tokens = snbt.slice(Math.max(0, snbt.indexOf("{"))).match(TOKEN) ?? [];
  const values = new Map<string, string>();
  const path: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const name = tokens[index - 1] === ":" ? unquote(tokens[index - 2] ?? "") : "";
    if (token === "{" || token === "[") path.push(name.slice(0, MAX_KEY_LENGTH));
    else if (token === "}" || token === "]") path.pop();
    else if (name) values.set([...path, name].filter(Boolean).join("."), unquote(token));
    if (path.length === 0 || path.length > MAX_DEPTH) break;
  }
  return values;
}

/** Reads the card id and the holo flag from an item's custom data. The keys may be at any depth. */
export function readMark({ cardKey, holoKey }: ItemMark, snbt: string) {
  const values = [...valuesOf(snbt)];
  const at = (wanted: string) =>
    values.find(([path]) => path === wanted || path.endsWith(`.${wanted}`))?.[1];
  const card = at(cardKey);
  if (card === undefined || at(DISPLAY_KEY) !== undefined) return undefined;
  const holo = holoKey === "" ? undefined : at(holoKey);
  return { card, holo: holo !== undefined && !/^(0[bsl]?|false|no|normal|)$/i.test(holo) };
}
