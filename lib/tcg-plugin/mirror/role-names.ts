import { foldText } from "@/lib/platform/base/text";
import { COUNTERS } from "@/lib/tcg-plugin/player-import/rows";
import type { Role } from "./mapping";

/** Converts a name to snake case: `playerUUID` and `Player UUID` both give `player_uuid`. */
export const wordsOf = (name: string): string =>
  foldText(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")).replace(/[^a-z0-9]+/g, "_");

const HOLO = "(holos?|shiny|shinies|foils?|brillantes?)";
const AMOUNT = "(count|amount|quantity|quantite|qty|copies|owned|exemplaires|nombre|nb|total)";
const word = (words: string) => new RegExp(`(^|_)(${words})(_|$)`);
const whole = (words: string) => new RegExp(`^(${words})$`);

/** The names that a column of each role usually has, in English and French. */
export const ROLE_NAMES: Record<Role, RegExp> = {
  player: word("uuid|player|joueur|owner|user|proprietaire"),
  uuid: word("uuid"),
  id: whole("id|(player|user|joueur)_id|id_joueur"),
  name: whole("((last|player|user|last_known)_?)?name|nom|pseudo"),
  card: word("card|carte"),
  count: whole(`((normal|card)_)?${AMOUNT}`),
  holo: whole(`((is|est)_)?${HOLO}|variante?`),
  holoCount: whole(`${HOLO}_${AMOUNT}|${AMOUNT}_${HOLO}`),
  dust: word("dust|poussieres?"),
  packs: whole("((total|nb)_)?(opened_)?(packs|packages|paquets)(_(opened|ouverts))?"),
  boosters: whole("((total|nb)_)?(opened_)?boosters(_(opened|ouverts))?"),
  trades: word("trades|echanges"),
  recycled: word("recycled|recyclees"),
  bought: word("bought|purchased|achetees"),
  stat: whole("stat|statistic|statistique|((stat|counter)_)?key|stat_name|cle"),
  value: whole("(stat_)?value|valeur|amount"),
  completion: word("group|groupe|collection|completion|reward|key"),
  level: word("level|milestones?|paliers?|percent(age)?|pourcentage|pct|threshold|seuil|tier"),
  completedAt: word("at|date|time|timestamp|le"),
};

export const HOLO_TABLE = word(HOLO);
export const MILESTONE_TABLE = word("milestones?|paliers?|jalons?");

/** Words in a table's or a column's name that suggest something players own or were paid. */
export const VALUE_WORDS = word(
  `${HOLO}|(dust|poussiere|card|carte|pack|package|paquet|booster|milestone|palier|reward|recompense|completion|token|jeton|coin|point|binder|classeur)s?|balance|solde|money|claimed`,
);

/** The statistic that a key such as `packs_opened` means, in a table with one row per statistic. */
export const statNamed = (key: string) =>
  [...COUNTERS, "dust" as const].find((role) => ROLE_NAMES[role].test(wordsOf(key)));
