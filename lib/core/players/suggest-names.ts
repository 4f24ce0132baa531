import { PLAYER_NAME_PATTERN } from "@/lib/contracts/minecraft/identity";
import { nearestNames } from "@/lib/platform/base/search";
import { foldText } from "@/lib/platform/base/text";
import type { Db } from "@/lib/platform/db/database";
import { shownName } from "./names";
import { foldedName, nameStartsWith, searchPlayers } from "./queries";
import { players } from "./tables";

const NAMES_OFFERED = 8;
const NEIGHBOURS_COMPARED = 500;

/**
 * Finds the names that are a typo or two away from the search. Only names that start like it are
 * compared, since the index can find those.
 */
export async function similarNames(db: Db, search: string): Promise<string[]> {
  const typed = foldText(search);
  if (!PLAYER_NAME_PATTERN.test(typed)) return [];
  const startLengths = [4, 2, 1];
  const neighbours = await Promise.all(
    startLengths.map((length) =>
      db
        .select({ name: players.name })
        .from(players)
        .where(nameStartsWith(typed.slice(0, length)))
        .orderBy(foldedName)
        .limit(NEIGHBOURS_COMPARED),
    ),
  );
  return nearestNames(
    typed,
    neighbours.flat().map(({ name }) => name),
  );
}

/** What a field that asks for a player offers while someone types in it. */
export async function suggestNames(db: Db, search: string): Promise<string[]> {
  const found = await searchPlayers(db, search, NAMES_OFFERED);
  return found.length > 0 ? found.map(shownName) : similarNames(db, search);
}
