import { warning, type Remark } from "../finding";

const PLACEHOLDER = /%([a-z][\w-]*)%|\{([a-z]\w*)\}/gi;

/** `known` lists the placeholders that this text may use, without their % signs. */
export function checkPlaceholders(text: string, known: readonly string[]): Remark[] {
  const among = known.map((name) => `%${name}%`);
  return [...text.matchAll(PLACEHOLDER)].flatMap(([word, name, inBraces]) => {
    if (inBraces !== undefined) {
      const meant = `%${inBraces.toLowerCase()}%`;
      return among.includes(meant) ? [warning("unknown_placeholder.braces", { word, meant })] : [];
    }
    if (known.includes(name ?? "")) return [];
    return known.length === 0
      ? [warning("unknown_placeholder.none", { word })]
      : [warning("unknown_placeholder.some", { word, known: among.join(", ") }, { word, among })];
  });
}
