import { and, desc, eq, sum } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { FACTIONS, type Faction } from "../world/factions";
import { production } from "./tables";

const produced = sum(production.produced).mapWith(Number);
const bonus = sum(production.bonus).mapWith(Number);

/** How many products of any specialisation each faction made in a season, without the bonus. */
export async function productionByFaction(db: Db, season: number) {
  const rows = await db
    .select({ faction: production.faction, produced })
    .from(production)
    .where(eq(production.season, season))
    .groupBy(production.faction);
  const of = (faction: Faction) => rows.find((row) => row.faction === faction)?.produced ?? 0;
  return Object.fromEntries(FACTIONS.map((one) => [one, of(one)])) as Record<Faction, number>;
}

/** What a player made in a season, and the bonus that it earned. The largest bonus comes first. */
export const productionOf = (db: Db, player: string, season: number) =>
  db
    .select({ item: production.item, produced, bonus })
    .from(production)
    .where(and(eq(production.season, season), eq(production.player, player)))
    .groupBy(production.item)
    .orderBy(desc(bonus), desc(produced), production.item);
