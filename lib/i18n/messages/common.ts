import en from "./en/site.json";
import fr from "./fr/site.json";

/**
 * What any page may need travels in a script, which browsers keep, and not in every answer.
 * Each part is named in full, so that the bundler leaves the rest of the files out.
 */
export const COMMON_MESSAGES = {
  en: { common: en.common, rarity: en.rarity, item: en.item, failure: en.failure, shell: en.shell },
  fr: { common: fr.common, rarity: fr.rarity, item: fr.item, failure: fr.failure, shell: fr.shell },
};
