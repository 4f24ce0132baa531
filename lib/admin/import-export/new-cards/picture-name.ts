import { idFrom } from "@/lib/content/config/edit/ids";
import { RARITIES, type Rarity } from "@/lib/platform/base/rarity";

const HOLO = /^(holo|foil|brillante?)s?$/;

const RARITY_WORDS: Record<Rarity, RegExp> = {
  COMMON: /^(common|commune?)s?$/,
  RARE: /^rares?$/,
  EPIC: /^(epic|epique)s?$/,
  LEGENDARY: /^(legendary|legendaries|legendaires?)$/,
};

const LAST_WORD = /^(.*[\p{L}\p{N}])[\s_.()[\]-]+(\p{L}+)[)\]]?$/u;
const LEADING_NUMBER = /^#?\d{1,4}[\s_.-]+(?=\p{L})/u;

export interface PictureName {
  /** The nearest folder whose name is not a rarity or "holo". Empty if there is none. */
  folder: string;
  name: string;
  rarity: Rarity | undefined;
  isHolo: boolean;
}

/** "red_fox" becomes "Red fox". */
export const asName = (text: string): string =>
  text
    .replace(/[\s_]+/g, " ")
    .trim()
    .replace(/^./u, (letter) => letter.toUpperCase());

/** Reads a path such as `Ocean/rare/03 - giant_squid (holo).png`. */
export function readPictureName(path: string): PictureName {
  const folders = path.split("/").filter((part) => !/\.zip$/i.test(part));
  let stem = (folders.pop() ?? "").replace(/(\.(png|jpe?g|webp|gif)){1,2}$/i, "").trim();
  const traits: Pick<PictureName, "rarity" | "isHolo"> = { rarity: undefined, isHolo: false };
  function takeAsTrait(text = ""): boolean {
    const word = idFrom(text);
    const rarity = RARITIES.find((one) => RARITY_WORDS[one].test(word));
    traits.rarity ??= rarity;
    traits.isHolo ||= HOLO.test(word);
    return rarity !== undefined || HOLO.test(word);
  }
  for (let cut; (cut = LAST_WORD.exec(stem)) && takeAsTrait(cut[2]);) stem = cut[1] ?? "";
  while (takeAsTrait(folders.at(-1))) folders.pop();
  return {
    folder: folders.at(-1) ?? "",
    name: asName(stem.replace(LEADING_NUMBER, "")),
    ...traits,
  };
}
