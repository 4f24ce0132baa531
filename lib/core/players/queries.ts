import { and, asc, desc, eq, gte, inArray, lt, not, sql, type SQL } from "drizzle-orm";
import {
  canonicalUuid,
  PLAYER_NAME_PATTERN,
  UUID_PATTERN,
} from "@/lib/contracts/minecraft/identity";
import { distinct } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import { searchWords } from "@/lib/platform/base/search";
import { foldText } from "@/lib/platform/base/text";
import type { Db } from "@/lib/platform/db/database";
import type { Named } from "./names";
import { players } from "./tables";

export interface Player extends Named {
  uuid: string;
  /** Identifies the player in a URL: their name, or their UUID if the name is unsafe or taken. */
  handle: string;
  frozen: boolean;
  private: boolean;
  title: string | null;
}

export const foldedName = sql`lower(${players.name}) collate "C"`;

// The table's name is written out, since Drizzle omits it from columns in a query with no join.
const isNameTaken = sql`exists (
  select from players later
  where lower(later.name) collate "C" = lower("players".name)
    and (later.named_at, later.uuid) > ("players".named_at, "players".uuid))`;

const handle = sql<string>`case when "players".name ~ '^[.]?[A-Za-z0-9_]+$' and not ${isNameTaken}
  then "players".name else "players".uuid::text end`;

// Tags use the end of the UUID, since the UUIDs of Bedrock players all start with zeros.
const uuidEnd = sql`right("players".uuid::text, 4)`;

const tag = sql<string | null>`case when ${isNameTaken} then ${uuidEnd} end`;

/** `shownName` in SQL, for a query that needs only the player's name. */
export const shownNameColumn = sql<string>`"players".name || coalesce('#' || ${tag}, '')`;

export const playerColumns = {
  uuid: players.uuid,
  name: players.name,
  tag,
  handle,
  frozen: players.frozen,
  private: players.private,
  title: players.title,
};

async function latestPlayer(db: Db, where: SQL | undefined): Promise<Player | undefined> {
  const [player] = await db
    .select(playerColumns)
    .from(players)
    .where(where)
    .orderBy(desc(players.namedAt), desc(players.uuid))
    .limit(1);
  return player;
}

/** Finds a player by UUID, by name in any case, or by name and tag. Spaces around are ignored. */
export async function findPlayer(db: Db, nameOrUuid: string): Promise<Player | undefined> {
  const who = nameOrUuid.trim().toLowerCase();
  if (UUID_PATTERN.test(who)) return latestPlayer(db, eq(players.uuid, canonicalUuid(who)));
  const [, name = "", end] = /^(.+)#([0-9a-f]{4})$/.exec(who) ?? [];
  // Try the tag first, so that nobody can pose as "Dan#1a2b" by joining under that very name.
  const tagged = PLAYER_NAME_PATTERN.test(name)
    ? await latestPlayer(db, and(eq(foldedName, name), eq(uuidEnd, end)))
    : undefined;
  if (tagged || !PLAYER_NAME_PATTERN.test(who)) return tagged;
  return latestPlayer(db, eq(foldedName, who));
}

export const unknownPlayer = (who: string) =>
  new Refusal("unknown_player", `No player "${who}" has joined a linked game server yet.`);

export async function requirePlayer(db: Db, nameOrUuid: string): Promise<Player> {
  const player = await findPlayer(db, nameOrUuid);
  if (!player) throw unknownPlayer(nameOrUuid);
  return player;
}

export const nameStartsWith = (folded: string) =>
  sql`(${gte(foldedName, folded)} and ${lt(foldedName, `${folded}\x7f`)})`;

/** Finds the players whose name starts with the search, then those whose name contains it. */
export async function searchPlayers(db: Db, search: string, limit: number): Promise<Player[]> {
  const typed = foldText(search);
  if (UUID_PATTERN.test(typed) || typed.includes("#")) {
    const player = await findPlayer(db, typed);
    if (player) return [player];
  }
  if (/[^\x20-\x7e]/.test(typed)) return [];
  const select = () => db.select(playerColumns).from(players);
  const starting = await select()
    .where(nameStartsWith(typed))
    .orderBy(asc(foldedName), desc(players.namedAt))
    .limit(limit);
  if (starting.length === limit || typed === "") return starting;

  // Names are ASCII, so the C locale can be used, and it is the fastest at lowering them.
  const contains = (text: string) => sql`strpos(lower(${players.name} collate "C"), ${text}) > 0`;
  const words = searchWords(typed);
  // The index finds words of three letters or more. Without one, every name is read.
  const narrowed = words
    .filter(({ length }) => length >= 3)
    .map((word) => sql`trigrams(${players.name}) @> trigrams(${word})`);
  const others = await select()
    .where(
      and(
        ...narrowed,
        ...(words.length > 0 ? words : [typed]).map(contains),
        not(nameStartsWith(typed)),
      ),
    )
    .orderBy(desc(contains(typed)), asc(foldedName), desc(players.namedAt))
    .limit(limit - starting.length);
  return [...starting, ...others];
}

/** Loads many players in one query, and returns a function that gives each by UUID. */
export async function loadPlayers(db: Db, uuids: readonly (string | null)[]) {
  const wanted = distinct(uuids).filter((uuid) => uuid !== null);
  const found =
    wanted.length > 0
      ? await db.select(playerColumns).from(players).where(inArray(players.uuid, wanted))
      : [];
  const byUuid = new Map(found.map((player) => [player.uuid, player]));
  return (uuid: string): Player => {
    const player = byUuid.get(uuid);
    if (!player) throw unknownPlayer(uuid);
    return player;
  };
}
