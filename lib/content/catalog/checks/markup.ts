import { strayMarkup } from "@/lib/contracts/minecraft/text/stray-markup";
import { tokenize } from "@/lib/contracts/minecraft/text/tokenize";
import { warning, type Remark } from "../finding";

/** Warns of mistyped markup in a text that supports colours. */
export function checkMarkup(text: string): Remark | undefined {
  const word = strayMarkup(text);
  if (word === undefined) return undefined;
  return warning(word.startsWith("<") ? "stray_markup.tag" : "stray_markup.color", { word });
}

/** Warns of any markup in a name that is always shown exactly as written. */
export function checkPlainName(text: string): Remark | undefined {
  // "&D" is a colour code, but in a name like "R&D" it is ordinary text. So "&" and a letter count
  // as markup only at the start of the name.
  const isMarkup = (source: string) => !/^&[a-z]$/i.test(source) || text.startsWith(source);
  const word =
    tokenize(text).find(({ type, source }) => type !== "text" && isMarkup(source))?.source ??
    strayMarkup(text);
  return word === undefined ? undefined : warning("stray_markup.plain", { word });
}
