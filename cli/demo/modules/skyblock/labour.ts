// The simulated players' work. Most of them are offline, so it is handed to the site's rules as a
// plugin's events would be. The visitor's own work goes through the game: see chores.ts.
import { lockWorkers } from "@/lib/modules/skyblock/activity/workers";
import { recordProduction } from "@/lib/modules/skyblock/bonus/record";
import { questsOf } from "@/lib/modules/skyblock/quests/queries";
import { recordDeeds } from "@/lib/modules/skyblock/quests/record-deeds";
import { currentSeason } from "@/lib/modules/skyblock/seasons/calendar";
import { specialisationOf } from "@/lib/modules/skyblock/seasons/rotation";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import type { Deed, Gathering } from "@/lib/modules/skyblock/world/work";
import { pickOne } from "@/module-kit/demo";
import { isRefusal } from "@/module-kit/shared";
import { jobTurn, type Context } from "@/module-kit/site";

/** The first products of each list are the everyday ones. */
const COMMON_PRODUCTS = 4;

export interface Effort {
  /** The most items in one lot of products. */
  lot: number;
  /** The share of the player's quest in this slot that gets done, from 0 to 1. */
  shareOf?: (player: string, slot: number) => number;
}

/** Each player gathers two products of their specialisation and one other, and works at their quests. */
export const labour = (context: Context, players: readonly string[], { lot, shareOf }: Effort) =>
  jobTurn(context, async (turn) => {
    const { tx, catalog, now: at, random } = turn;
    const [sky, workers] = [await loadSky(tx, at), await lockWorkers(tx, players)];
    const { products } = sky.settings;
    const gathered = [...workers.values()].flatMap(({ player, faction }) => {
      if (!faction) return [];
      const own = products[specialisationOf(currentSeason(sky, at), faction)];
      return [own, own, pickOne(random, Object.values(products))].flatMap((list): Gathering[] => {
        const item = list[random(COMMON_PRODUCTS)];
        return item ? [{ player, at, item, count: 1 + random(lot) }] : [];
      });
    });
    await recordProduction(turn, sky, workers, gathered);
    if (!shareOf) return;
    const deeds = [...(await questsOf(tx, sky, catalog, at, players))].flatMap(
      ([player, { today }]) =>
        today.map(({ slot, type, target, amount }): Deed => {
          const count = Math.ceil(amount * shareOf(player, slot));
          return { player, at, type, target: target ?? undefined, count };
        }),
    );
    await recordDeeds(turn, sky, deeds);
  });

/** A simulated player may have nothing to claim, or the visitor may have changed the rules. */
export function ignoreRefusal(error: unknown): void {
  if (!isRefusal(error)) throw error;
}
