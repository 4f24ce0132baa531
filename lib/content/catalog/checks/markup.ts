import { strayMarkup } from "@/lib/contracts/minecraft/text/stray-markup";
import { tokenize } from "@/lib/contracts/minecraft/text/tokenize";
import { warning, type Remark } from "../finding";

/** For a text that takes colours. */
export function checkMarkup(text: string): Remark | undefined {
  const word = strayMarkup(text);
  if (word === undefined) return undefined;
  return warning(word.startsWith("<") ? "stray_markup.tag" : "stray_markup.color", { word });
}

/** For a name that is always shown as it is written. */
export function checkPlainName(text: string): Remark | undefined {
  // In such a name, "R&D" is what it seems.
  const isMarkup = (source: string) => !/^&[a-z]$/i.test(source) || text.startsWith(source);
  const word =
    tokenize(text).find(({ type, source }) => type !== "text" && isMarkup(source))?.source ??
    strayMarkup(text);
  return word === undefined ? undefined : warning("stray_markup.plain", { word });
}
