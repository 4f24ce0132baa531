import { eq, inArray } from "drizzle-orm";
import { currenciesOf, players, siteMode, type Catalog, type Db } from "@/module-kit/site";
import { factionSheets } from "../levels/factions";
import { progressOf } from "../levels/progress";
import { questsOf, type DailyQuests } from "../quests/queries";
import { walletsOf } from "../rewards/wallets";
import { currentSeason } from "../seasons/calendar";
import type { Sky } from "../store/sky";
import { islands, members, skyPlayers } from "../tables";
import { currentWar } from "../war/current";
import type { Faction } from "../world/factions";

export interface PlayerFigures {
  faction: Faction | null;
  factionLevel: number | null;
  /** `missing` is what the next level needs, and null at the highest. */
  island: { id: number; level: number; points: number; missing: number | null } | null;
  /** In cents. Null if the site has no money, or mirrors a plugin. */
  coins: number | null;
  credits: number;
  hidesQuests: boolean;
  /** Undefined for a player who has no faction. */
  quests: DailyQuests | undefined;
}

const { id, level, points, zoneSide, anchors } = islands;

const standingsOf = (db: Db, uuids: readonly string[]) =>
  db
    .select({
      ...{ uuid: players.uuid, faction: skyPlayers.faction, hidesQuests: skyPlayers.hidesQuests },
      island: { id, level, points, zoneSide, anchors },
    })
    .from(players)
    .leftJoin(skyPlayers, eq(skyPlayers.player, players.uuid))
    .leftJoin(members, eq(members.player, players.uuid))
    .leftJoin(islands, eq(islands.id, members.islandId))
    .where(inArray(players.uuid, [...uuids]));

type Standing = Awaited<ReturnType<typeof standingsOf>>[number];

/** Points are rounded down and what is missing up, so that the two add up to the next level. */
function islandFigures({ island }: Standing, { settings, layout }: Sky): PlayerFigures["island"] {
  if (!island) return null;
  const next = progressOf(island, settings, layout);
  const missing = next && Math.ceil(next.missing);
  return { id: island.id, level: island.level, points: Math.floor(island.points), missing };
}

/**
 * What the game's display, its menu, plugins and /skyblock all show. It writes nothing, and takes as
 * many statements for 200 players as for one. A player whom the site does not know is left out.
 */
export async function figuresOf(
  db: Db,
  sky: Sky,
  catalog: Catalog,
  now: Date,
  uuids: readonly string[],
) {
  const [factions, standings, wallets, quests, mode] = await Promise.all([
    factionSheets(db, sky.settings),
    standingsOf(db, uuids),
    walletsOf(db, uuids),
    questsOf(db, sky, catalog, now, uuids),
    siteMode(db),
  ]);
  const hasMoney = mode !== "mirror" && currenciesOf(catalog).includes("money");
  const own = standings.map((standing): [string, PlayerFigures] => {
    const { uuid, faction, hidesQuests } = standing;
    const { coins = 0, credits = 0 } = wallets.get(uuid) ?? {};
    const figures = {
      faction,
      factionLevel: factions.find((sheet) => sheet.faction === faction)?.level ?? null,
      island: islandFigures(standing, sky),
      ...{ coins: hasMoney ? coins : null, credits },
      ...{ hidesQuests: hidesQuests ?? false, quests: quests.get(uuid) },
    };
    return [uuid, figures];
  });
  const [season, war] = [currentSeason(sky, now), currentWar(sky, now)];
  return { now, factions, season, war, players: new Map(own) };
}

export type Figures = Awaited<ReturnType<typeof figuresOf>>;
