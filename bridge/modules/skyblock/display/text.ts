import { writeJson } from "@/module-kit/bridge";
import { parseText } from "@/module-kit/shared";

/** No screen shows more. A character takes 7 bytes at most once it is escaped twice. */
const MAX_CHARACTERS = 80;
/** Each coloured run takes about 45 bytes, so that a line always fits in one command. */
const MAX_RUNS = 12;

/** A line of MiniMessage as a text component, of which only the words and the colours are kept. */
export function componentOf(markup: string): string {
  let room = MAX_CHARACTERS;
  const runs = parseText(markup)
    .slice(0, MAX_RUNS)
    .flatMap(({ text: whole, color }) => {
      const kept = [...whole.replace(/[\p{Cc}\p{Cs}]/gu, " ")].slice(0, room);
      room -= kept.length;
      return kept.length > 0 ? [{ text: kept.join(""), color }] : [];
    });
  // The others inherit the colour of the first, which therefore has none.
  return writeJson(runs[0] && !runs[0].color ? runs : [{ text: "" }, ...runs]);
}
