import { teamCharacters, type Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";

/** The players whom the protection spares: the characters linked to the team's accounts. */
export async function sparedPlayers(db: Db, { spared }: SkyblockSettings): Promise<string[]> {
  if (spared === "nobody") return [];
  const team = await teamCharacters(db);
  return team.flatMap(({ player, role }) => (spared === "team" || role === "admin" ? player : []));
}
