import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { gamePreferences, type GamePreferences } from "@/lib/contracts/protocol/game-preferences";
import type { Context } from "@/lib/platform/db/context";
import type { Db, Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { onlyRow } from "@/lib/platform/db/raw";
import { isAmong, param, statement } from "@/lib/platform/db/statement";
import type { Locale } from "@/lib/platform/i18n/locales";
import { lockPlayers } from "./lock-players";
import { players } from "./tables";

const readPreferences = statement({
  takes: { uuids: param.uuids },
  gives: gamePreferences.extend({ uuid: z.string() }),
  sql: ({ uuids }) => sql`
    select uuid, language, game_notices as notices, spelled_out as "spelledOut"
    from players where ${isAmong(players.uuid, uuids)}`,
});

/** The preferences of those among these players whom the site knows, by UUID. */
export async function loadGamePreferences(db: Db, uuids: readonly string[]) {
  const rows = await readPreferences(db, { uuids });
  return new Map(rows.map(({ uuid, ...preferences }) => [uuid, preferences]));
}

export const gamePreferencesOf = async (db: Db, uuid: string): Promise<GamePreferences> =>
  onlyRow([...(await loadGamePreferences(db, [uuid])).values()]);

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

/** The game's menus and messages follow the language that the player chooses on the site. */
export async function rememberLanguage({ db }: Context, uuid: string, language: Locale) {
  await db.transaction((tx) => changeGamePreferences(tx, uuid, { language }));
}
