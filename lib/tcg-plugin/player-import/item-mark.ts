export const MAX_KEY_LENGTH = 100;
export const KEY_PATTERN = String.raw`[\w:.\/\-]*`;

/** The keys of an item's custom data that hold its card's id, and that make it a holo. */
export interface ItemMark {
  cardKey: string;
  holoKey: string;
}

export const DEFAULT_MARK: ItemMark = { cardKey: "tcg:card", holoKey: "tcg:holo" };

/** The plugin puts this on the copies that its menus show, which are worth nothing. */
const DISPLAY_KEY = "tcg:display";

const MAX_DEPTH = 20;
// A text that is never closed is one token: else each of its quotes would start a new search.
const TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[\w.+-]+|[{}[\]:]/g;

const unquote = (token: string) =>
  /^["']/.test(token) ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token;

/** The plain values of the first compound in printed NBT, each under its dotted path. */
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

/** What an item's custom data says of it. A key is found at any depth. */
export function readMark({ cardKey, holoKey }: ItemMark, snbt: string) {
  const values = [...valuesOf(snbt)];
  const at = (wanted: string) =>
    values.find(([path]) => path === wanted || path.endsWith(`.${wanted}`))?.[1];
  const card = at(cardKey);
  if (card === undefined || at(DISPLAY_KEY) !== undefined) return undefined;
  const holo = holoKey === "" ? undefined : at(holoKey);
  return { card, holo: holo !== undefined && !/^(0[bsl]?|false|no|normal|)$/i.test(holo) };
}
