import { ne } from "drizzle-orm";
import type { Locale } from "@/module-kit/shared";
import { translatorFor, type Db, type Switching } from "@/module-kit/site";
import { findHost } from "../store/availability";
import { markChanged } from "../store/changes";
import { lockSky } from "../store/sky";
import { islands, members, trips } from "../tables";
import { stopWar } from "../war/record";

export async function warnOfIslands(db: Db, locale: Locale): Promise<string | undefined> {
  const host = await findHost(db);
  const count = await db.$count(islands, ne(islands.status, "clearing"));
  if (!host || count === 0) return undefined;
  return translatorFor(locale)("skyblock.turningOff", { count, server: host.name });
}

/**
 * The bridge gives players their old spawn point back, so their next trip home must set it again. A
 * war ends, since nobody would expect to find it again.
 */
export async function forgetTravels(turn: Switching, isOn: boolean): Promise<void> {
  if (isOn) return;
  await stopWar(turn, await lockSky(turn));
  await turn.tx.update(members).set({ hasSpawn: false });
  await turn.tx.delete(trips);
  await markChanged(turn.tx);
}
