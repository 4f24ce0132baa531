import { sql } from "drizzle-orm";
import { registerAssets } from "@/lib/core/ledger/register-assets";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { players } from "@/lib/core/players/tables";
import { production } from "@/lib/modules/skyblock/bonus/tables";
import { questCounts } from "@/lib/modules/skyblock/quests/tables";
import { bridges, islands, members, skyPlayers } from "@/lib/modules/skyblock/tables";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { cellAtRank } from "@/lib/modules/skyblock/world/grid";
import type { Db } from "@/lib/platform/db/database";

const CREW = 6;
const PRODUCTS_EACH = 20;

/** Full islands, whose players all have coins, quests and products. Returns them, the poorest first. */
export async function seedStandings(db: Db, count: number, now: Date): Promise<string[]> {
  const ranks = Array.from({ length: count / FACTIONS.length }, (_, rank) => rank);
  const sites = ranks
    .flatMap((rank) => FACTIONS.map((faction) => ({ faction, rank, ...cellAtRank(faction, rank) })))
    .map((site, index) => ({ ...site, id: index + 1, founder: crypto.randomUUID() }));
  const crews = sites.flatMap(({ id, faction, founder }) =>
    Array.from({ length: CREW }, (_, seat) => ({
      ...{ islandId: id, faction, joinedAt: now },
      player: seat === 0 ? founder : crypto.randomUUID(),
      role: seat === 0 ? ("OWNER" as const) : ("MEMBER" as const),
    })),
  );
  const times = { namedAt: now, createdAt: now };
  await db
    .insert(players)
    .values(crews.map(({ player }, index) => ({ uuid: player, name: `P${index + 1}`, ...times })));
  await db.insert(skyPlayers).values(crews);
  const built = { status: "ready", hasChest: true, zoneSide: 66, createdAt: now } as const;
  await db
    .insert(islands)
    .values(sites.map((one) => ({ ...one, ...built, level: 1 + (one.id % 50) })));
  await db.insert(members).values(crews);
  const span = { status: "validated", openedAt: now } as const;
  await db
    .insert(bridges)
    .values(
      sites
        .slice(1)
        .map(({ id, founder }) => ({ ...span, fromId: id, toId: id - 1, openedBy: founder })),
    );
  await db
    .insert(questCounts)
    .values(crews.map(({ player }, index) => ({ player, done: index % 360 })));

  await db.transaction((tx) => registerAssets(tx, ["money"]));
  await db.execute(sql`
    insert into balances (player, place, asset_id, amount)
    select uuid, place, ${assetIdOf("money")}, substr(name, 2)::int
    from players, unnest(array['vault', 'escrow']) as place`);
  await db.execute(sql`
    insert into ${production} (player, season, faction, item, produced, bonus)
    select player, 1, faction, 'item_' || item, 1000, 200
    from ${skyPlayers}, generate_series(1, ${PRODUCTS_EACH}::int) as item`);
  await db.execute(sql`analyze`);
  return crews.map(({ player }) => player);
}
