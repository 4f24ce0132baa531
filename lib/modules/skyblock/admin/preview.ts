import { isDeepStrictEqual } from "node:util";
import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { parseInput, sum } from "@/module-kit/shared";
import { playerColumns, players, requireAdmin, translatorFor } from "@/module-kit/site";
import type { Actor, Context } from "@/module-kit/site";
import { SKYBLOCK_FILE } from "../file";
import { islandName } from "../island-name";
import { ownerOfIsland } from "../islands/queries";
import { standingOf } from "../levels/standing";
import { factionLevel } from "../scoring/curve";
import { wantedLayout } from "../settings";
import { loadSky } from "../store/sky";
import { islands } from "../tables";
import { FACTIONS } from "../world/factions";

export const localeField = z.enum(["en", "fr"]).catch("en");

const request = z.object({ before: z.string(), after: z.string(), locale: localeField });

const rise = ([before, after]: readonly [number, number]) => after - before;

/**
 * Scores every island's stored counts under two texts of skyblock.yml, and changes nothing. Each pair
 * is the figure before, then after. The islands that change most come first.
 */
export async function previewLevels({ db, now }: Context, actor: Actor, input: unknown) {
  requireAdmin(actor);
  const asked = parseInput(request, input);
  const [before, after] = [SKYBLOCK_FILE.read(asked.before), SKYBLOCK_FILE.read(asked.after)];
  const { layout, isLayoutFrozen } = await loadSky(db, now());
  const { id, name, faction, counts, zoneSide, anchors } = islands;
  const found = await db
    .select({ id, name, faction, counts, zoneSide, anchors, owner: playerColumns })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland))
    .where(inArray(islands.status, ["building", "ready"]));

  const t = translatorFor(asked.locale);
  const rows = found.map((island) => {
    const was = standingOf(island, before, layout);
    const is = standingOf({ ...island, ...was }, after, layout);
    return {
      ...{ id: island.id, name: islandName(t, island), faction: island.faction },
      level: [was.level, is.level] as const,
      points: [was.points, is.points] as const,
      zoneSide: [was.zoneSide, is.zoneSide] as const,
      gainsAnchors: is.anchors !== was.anchors,
    };
  });
  type Row = (typeof rows)[number];
  const countOf = (test: (row: Row) => boolean) => rows.filter(test).length;
  const moreOf = (key: "level" | "points", a: Row, b: Row) =>
    Math.abs(rise(b[key])) - Math.abs(rise(a[key]));
  return {
    islands: rows.sort(
      (a, b) =>
        moreOf("level", a, b) ||
        +b.gainsAnchors - +a.gainsAnchors ||
        moreOf("points", a, b) ||
        a.id - b.id,
    ),
    factions: FACTIONS.map((one) => {
      const own = rows.filter((row) => row.faction === one);
      const levels = (at: 0 | 1) => sum(own.map(({ level }) => level[at]));
      const level = [factionLevel(levels(0), before), factionLevel(levels(1), after)] as const;
      return { faction: one, level };
    }),
    totals: {
      up: countOf(({ level }) => rise(level) > 0),
      down: countOf(({ level }) => rise(level) < 0),
      same: countOf(({ level }) => rise(level) === 0),
      zones: countOf((row) => rise(row.zoneSide) > 0),
      anchors: countOf(({ gainsAnchors }) => gainsAnchors),
    },
    isLayoutIgnored: isLayoutFrozen && !isDeepStrictEqual(wantedLayout(after), layout),
  };
}

export type LevelsPreview = Awaited<ReturnType<typeof previewLevels>>;
