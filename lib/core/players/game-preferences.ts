import { eq } from "drizzle-orm";
import type { GamePreferences } from "@/lib/contracts/protocol/game-preferences";
import type { Context } from "@/lib/platform/db/context";
import type { Db, Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { onlyRow } from "@/lib/platform/db/raw";
import type { Locale } from "@/lib/platform/i18n/locales";
import { lockPlayers } from "./lock-players";
import { players } from "./tables";

export const gamePreferencesOf = async (db: Db, uuid: string): Promise<GamePreferences> =>
  onlyRow(
    await db
      .select({
        language: players.language,
        notices: players.gameNotices,
        spelledOut: players.spelledOut,
      })
      .from(players)
      .where(eq(players.uuid, uuid)),
  );

export async function changeGamePreferences(
  tx: Tx,
  uuid: string,
  changes: Partial<GamePreferences>,
) {
  await lockPlayers(tx, [uuid]);
  const preferences = { ...(await gamePreferencesOf(tx, uuid)), ...changes };
  const { language, notices: gameNotices, spelledOut } = preferences;
  await tx.update(players).set({ language, gameNotices, spelledOut }).where(eq(players.uuid, uuid));
  await signal(tx, { players: [uuid] });
  return preferences;
}

/** The game's menus and messages follow the language that the player uses on the site. */
export async function rememberLanguage({ db }: Context, uuid: string, language: Locale) {
  await db.transaction((tx) => changeGamePreferences(tx, uuid, { language }));
}
