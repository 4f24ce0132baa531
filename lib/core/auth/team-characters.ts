import { asc, isNull } from "drizzle-orm";
import type { Db } from "@/lib/platform/db/database";
import { accounts } from "./tables";

/** The players who are linked to a working account of an admin or a staff member. */
export async function teamCharacters(db: Db) {
  const team = await db
    .select({ player: accounts.player, role: accounts.role })
    .from(accounts)
    .where(isNull(accounts.revokedAt))
    .orderBy(asc(accounts.player));
  return team.flatMap(({ player, role }) => (player ? { player, role } : []));
}
