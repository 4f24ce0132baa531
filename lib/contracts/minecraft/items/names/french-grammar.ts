// A noun is written with its gender and number after a bar, where an adjective has to agree with
// it: "Roche|f", "Briques|fp". Without a bar, it is masculine and singular.
//
// An adjective is written "masculine,feminine". One with a single form never changes.

export const textOf = (noun: string): string => noun.split("|")[0] ?? "";

export function withAdjective(noun: string, adjective: string): string {
  const [text, marks = ""] = noun.split("|");
  const [masculine, feminine] = adjective.split(",");
  const form = marks.includes("f") ? (feminine ?? masculine) : masculine;
  return `${text} ${form}${feminine && marks.includes("p") ? "s" : ""}|${marks}`;
}

// The h of "herbe" is silent, unlike that of "hache".
const VOWEL_SOUND = /^([aâeéiouœ]|herbe)/i;

/** Puts the words in the place of `%`, and elides a "de" that comes before a vowel. */
export const filled = (phrase: string, words: string): string =>
  (VOWEL_SOUND.test(words) ? phrase.replace("de %", "d’%") : phrase).replace("%", words);
