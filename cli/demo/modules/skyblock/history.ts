import type { SkyblockSettings } from "@/lib/modules/skyblock/file";
import { levelOf } from "@/lib/modules/skyblock/scoring/curve";
import { levelHistory, type Island } from "@/lib/modules/skyblock/tables";
import { seededRandom } from "@/module-kit/demo";
import { DAY_MS, sum } from "@/module-kit/shared";
import type { Site } from "@/module-kit/site";

/** Spreads an island's points over the days since its founding, as if it had been built by hand. */
export async function inventHistory({ db, now }: Site, settings: SkyblockSettings, island: Island) {
  const random = seededRandom(`history ${island.id}`);
  const firstDay = Math.ceil(island.createdAt.getTime() / DAY_MS);
  const days = Math.floor(now().getTime() / DAY_MS) - firstDay - 1;
  const efforts = Array.from({ length: days }, (_, day) => 1 + random(4) ** 2 * (day + 2));
  const rows = efforts.map((_, day) => {
    const points = Math.round(
      (0.95 * island.points * sum(efforts.slice(0, day + 1))) / sum(efforts),
    );
    const at = new Date((firstDay + day) * DAY_MS);
    return { islandId: island.id, at, points, level: levelOf(points, settings) };
  });
  if (rows.length > 0) await db.insert(levelHistory).values(rows).onConflictDoNothing();
}
