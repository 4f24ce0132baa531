const MAX_PATH_LENGTH = 500;
const KEY = /^ *["']?([^\s#:"'-][^:"']*)["']?:(\s|$)/;

export const linesOf = (text: string): string[] => text.match(/[^\n]+\n?|\n/g) ?? [];

/** A line's indentation. Undefined for a blank line or a comment. */
export const depthOf = (line: string): number | undefined => /^ *(?=[^\s#])/.exec(line)?.[0].length;

/** Where a line is among a YAML file's keys, as far as its indentation tells. */
export interface LinePlace {
  /** The path of the keys that the line is under. Empty at the top level, and for a comment. */
  owner: string;
  /** `owner` and the line's own key, if it has one. */
  path: string | undefined;
}

/** `formerIds` maps new ids to old ones, so that a renamed entry keeps its former path. */
export function placesOf(lines: readonly string[], formerIds?: ReadonlyMap<string, string>) {
  const open: { depth: number; path: string }[] = [];
  return lines.map((line): LinePlace => {
    const depth = depthOf(line);
    if (depth === undefined) return { owner: "", path: undefined };
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const owner = open.at(-1)?.path ?? "";
    const key = KEY.exec(line)?.[1];
    if (key === undefined) return { owner, path: undefined };
    const path = `${owner}/${formerIds?.get(key) ?? key}`.slice(0, MAX_PATH_LENGTH);
    open.push({ depth, path });
    return { owner, path };
  });
}
