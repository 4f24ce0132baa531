import { foldText } from "@/lib/platform/base/text";

/**
 * Whether French shortens "de" and "que" before this name: d’Alex, d’Émile and d’Yves, but
 * de Yann. Spelling does not tell whether an h is mute, and "de Hugo" is right either way. A name
 * that starts with a sign or a digit keeps the whole word, since "d’.Alex" cannot be read.
 */
const callsForElision = (name: string): boolean =>
  /^(?:[aeiouæø]|y[^\P{L}aeiouy])/u.test(foldText(name));

/**
 * The values of a message that has `{name}` after "de" or "que". Its French text chooses with
 * `{elide, select, true {d’} other {de }}{name}`.
 */
export const naming = (name: string) => ({ name, elide: String(callsForElision(name)) });
