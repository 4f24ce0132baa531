// The simulated players build. All that follows is real: the bridge scans the region files that the
// simulated server saves, and the site works out the levels and the verdicts.
import { and, eq } from "drizzle-orm";
import { askValidation, openSite } from "@/lib/modules/skyblock/bridges/commands";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import { bridges, islands, type Island } from "@/lib/modules/skyblock/tables";
import { anchorsBetween } from "@/lib/modules/skyblock/world/anchors";
import { centreOf, type Layout, type Position } from "@/lib/modules/skyblock/world/grid";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { asPlayer, castMember, type Simulator } from "@/module-kit/demo";
import { addMs, DAY_MS } from "@/module-kit/shared";
import type { Site } from "@/module-kit/site";
import { designBridge } from "./builds/bridge";
import type { Plot, Spot } from "./builds/plot";
import { designIsland } from "./builds/themes";
import { inventHistory } from "./history";
import { CROSSINGS, SETTLEMENTS, type Crossing } from "./settlers";

/** The walkways reach a little way into the smallest of the islands that have a bridge. */
const LEAST_SHORE = 20;
/** Under the starter island, where every built island has rock. */
const ROCK_DEPTH = 6;

const isAir = (game: Simulator, at: Spot) =>
  game.blocksIn(DIMENSIONS.sky).blockAt(at).id.endsWith("air");

/** Places a plot's blocks, and leaves those that the game gave. */
function place(game: Simulator, { blocks }: Plot, { x, y, z }: Position): void {
  for (const { at, block } of blocks.values()) {
    const spot: Spot = [x + at[0], y + at[1], z + at[2]];
    if (isAir(game, spot)) game.blocksIn(DIMENSIONS.sky).set(spot, block);
  }
}

/** Returns false while the bridge waits for its anchors or its verdict. */
async function cross(site: Site, game: Simulator, layout: Layout, look: Crossing, ends: Island[]) {
  const [from, to] = ends;
  if (!from || !to) return true;
  const [begun] = await site.db
    .select()
    .from(bridges)
    .where(and(eq(bridges.fromId, from.id), eq(bridges.toId, to.id)));
  if (begun) return begun.status === "closed" || begun.attemptAnswered === begun.attempt;
  if (ends.some(({ anchors }) => anchors !== "placed")) return false;
  const { founder } = from;
  const { bridge } = await openSite(site, asPlayer(founder), founder, { island: to.id });
  const walkway = layout.cellSide / 2 - LEAST_SHORE;
  const deck = designBridge(...anchorsBetween(layout, from, to), walkway, look);
  place(game, deck, { x: 0, y: 0, z: 0 });
  await askValidation(site, asPlayer(founder), founder, { bridge });
  return false;
}

/** Does what can be done now, and says whether everything is built. It is safe to repeat. */
export async function buildOn(site: Site, game: Simulator): Promise<boolean> {
  const sky = await loadSky(site.db, site.now());
  // An island that the visitor has made since is theirs to leave empty.
  const seeded = (await site.db.select().from(islands)).filter(
    ({ createdAt, endedAt }) => !endedAt && createdAt < addMs(site.now(), -DAY_MS),
  );
  const settled = SETTLEMENTS.map(({ members: [owner] }) =>
    seeded.find(({ founder }) => founder === castMember(owner).uuid),
  );
  let isDone = true;
  for (const [index, { theme, radius }] of SETTLEMENTS.entries()) {
    const island = settled[index];
    if (!island) continue;
    const { x, y, z } = centreOf(sky.layout, island);
    if (island.status === "ready" && isAir(game, [x, y - ROCK_DEPTH, z]))
      place(game, designIsland(theme, radius, `island ${index}`), { x, y, z });
    // A scan counts only the zone, which then grows, so an island takes a few scans to count whole.
    if (island.zoneSide < 2 * radius || island.points === 0) isDone = false;
  }
  for (const crossing of CROSSINGS) {
    const ends = crossing.ends.flatMap((index) => settled[index] ?? []);
    if (!(await cross(site, game, sky.layout, crossing, ends))) isDone = false;
  }
  for (const island of isDone ? seeded : []) await inventHistory(site, sky.settings, island);
  return isDone;
}
