/** These marks reverse the text after them, so that a name could read as another. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** No language puts more than four accents on a letter. A taller pile would cover other lines. */
const PILED_ACCENTS = /(\p{M}{4})\p{M}+/gu;

/** A player's text, without the characters whose only use is to disturb what is around it. */
export const tameText = (text: string): string =>
  text
    .replace(DIRECTION_MARKS, "")
    .replace(/\p{Cc}/gu, " ")
    .replace(PILED_ACCENTS, "$1");

/** True if the text would show as nothing. The last four are letters that are drawn blank. */
export const isBlank = (text: string): boolean =>
  !/[^\s\p{Cf}\p{M}\u2800\u3164\uffa0\u115f\u1160]/u.test(text);
