const AS_PATTERN: Record<string, string> = { "*": ".*", "{": "(?:", ",": "|", "}": ")" };

/**
 * Matches the ids that fit any of the words. In a word, `*` is any text, and `{red_,}sand` stands
 * for red_sand and sand.
 */
export function idPattern(words: string): RegExp {
  const choices = words.trim().split(/\s+/).join("|");
  return new RegExp(`^(?:${choices.replace(/[*{,}]/g, (sign) => AS_PATTERN[sign] ?? sign)})$`);
}

/** Gives a function that finds the value of the first rule whose words fit an id. */
export function idRules<Value>(rules: readonly (readonly [Value, words: string])[]) {
  const patterns = rules.map(([value, words]) => ({ value, pattern: idPattern(words) }));
  return (id: string): Value | undefined => patterns.find(({ pattern }) => pattern.test(id))?.value;
}
