import { groupBy } from "@/module-kit/shared";
import { CHEST, STARTERS } from "../world/starter";
import { packSurface, type Surface } from "../world/surface";

const FRAME = { minX: -8, minZ: -8, width: 16, depth: 16 };

/** The island that every player starts with. */
export function starterSurface(): Surface {
  const highestFirst = [...STARTERS.sky, CHEST].sort((a, b) => b.y - a.y);
  const columns = groupBy(highestFirst, ({ x, z }) => `${x} ${z}`);
  return packSurface(FRAME, (x, z) =>
    (columns.get(`${x} ${z}`) ?? []).map(({ name, y }) => ({ block: name, topY: y, bottomY: y })),
  );
}
