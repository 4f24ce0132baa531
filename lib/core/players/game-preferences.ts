import { eq } from "drizzle-orm";
import {
  gamePreferencesRequest,
  type GamePreferences,
} from "@/lib/contracts/protocol/game-preferences";
import { playerCommand } from "@/lib/core/ledger/command";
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

async function change(tx: Tx, uuid: string, changes: Partial<GamePreferences>) {
  await lockPlayers(tx, [uuid]);
  const preferences = { ...(await gamePreferencesOf(tx, uuid)), ...changes };
  const { language, notices: gameNotices, spelledOut } = preferences;
  await tx.update(players).set({ language, gameNotices, spelledOut }).where(eq(players.uuid, uuid));
  await signal(tx, { players: [uuid] });
  return preferences;
}

export const setGamePreferences = playerCommand({
  name: "game-preferences",
  input: gamePreferencesRequest,
  run: ({ tx, player }, changes) => change(tx, player, changes),
});

/** The game's menus and messages follow the language that the player uses on the site. */
export async function rememberLanguage({ db }: Context, uuid: string, language: Locale) {
  await db.transaction((tx) => change(tx, uuid, { language }));
}
