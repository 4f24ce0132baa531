import { itemsIn, textIn, type Data } from "@/lib/content/config/edit/data";
import { useTyping } from "./use-typing";

export const rowsFor = (text: string) => Math.min(8, Math.max(2, text.split("\n").length));

/**
 * Edits a text, or a list of texts with one on each line. If the file writes a list as a single
 * text, it keeps that form until a second line is added.
 */
export function useLines(
  isList: boolean,
  value: Data | undefined,
  set: (value: string | string[]) => void,
) {
  const lines = itemsIn(value).map(textIn);
  const typing = useTyping(lines.join("\n"), (text) => {
    const typed = text === "" ? [] : text.replace(/\n+$/, "").split("\n");
    set(!isList || (typed.length === 1 && typeof value === "string") ? typed.join("") : typed);
  });
  return { typing, lines };
}
