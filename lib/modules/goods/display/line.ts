import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";

/** A line of a tooltip that the site words itself, and that a player therefore cannot forge. */
export interface Line {
  text: string;
  /** As in the game, `good` is blue and `bad` is red. A `note` is something that the game hides. */
  tone?: "good" | "bad" | "note";
}

export const wordsIn = (locale: Locale) => ({ locale, t: translatorFor(locale) });

export type Words = ReturnType<typeof wordsIn>;

/** An id that has no translation, such as a mod's, made readable: "forge:swim_speed" is "swim speed". */
export const readable = (id: string): string =>
  id.slice(id.lastIndexOf(":") + 1).replace(/[_./]/g, " ");
