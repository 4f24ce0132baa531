import { GAME_FILES } from "@/lib/content/catalog/finding";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { isBlank } from "@/lib/content/config/blank-file";
import { removeTranslation, translationOf } from "@/lib/content/config/edit/translations";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { isRefusal } from "@/lib/platform/base/refusal";

const withOneLineEnd = (text = "") => text.replaceAll("\r\n", "\n");

/**
 * The config that results from adopting a plugin's files. It loses the translations of each file
 * that differs from `live`, since they were written for other texts.
 */
export function withoutReplacedTranslations(adopted: ConfigTexts, live: ConfigTexts): ConfigTexts {
  const replaced = GAME_FILES.filter(
    (file) => withOneLineEnd(adopted[file]) !== withOneLineEnd(live[file]),
  ).flatMap((file) => LANGUAGES.map((language) => translationOf([file], language)));
  try {
    const files = replaced.reduce(removeTranslation, adopted);
    if (files === adopted || !isBlank(files.translations ?? "")) return files;
  } catch (error) {
    // The file cannot be edited automatically, so all of it goes.
    if (!isRefusal(error)) throw error;
  }
  return Object.fromEntries(Object.entries(adopted).filter(([file]) => file !== "translations"));
}
