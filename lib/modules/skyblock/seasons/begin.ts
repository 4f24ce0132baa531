import type { Tx } from "@/module-kit/site";
import type { Sky } from "../store/sky";
import { skyWorld } from "../tables";
import { firstSeason } from "./calendar";

/** The first season starts when SkyBlock gets a host. Call `lockSky` first. */
export async function beginSeasons({ tx, now }: { tx: Tx; now: Date }, sky: Sky): Promise<void> {
  if (sky.season) return;
  await tx.update(skyWorld).set({ season: firstSeason(now, sky.settings.season_days) });
}
