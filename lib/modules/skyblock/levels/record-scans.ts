import { eq } from "drizzle-orm";
import { errorMessage } from "@/module-kit/shared";
import { notify, refreshServerPages, refreshTopic, type Turn } from "@/module-kit/site";
import type { IslandScan } from "../protocol";
import { markChanged } from "../store/changes";
import { pictureHashOf } from "../store/picture-hash";
import type { Sky } from "../store/sky";
import { islands, islandSurfaces, type Island } from "../tables";
import { cellArea, isInside } from "../world/grid";
import { unpackSurface } from "../world/surface";
import { recordCounts } from "./rescore";

type Counted = Extract<IslandScan, { result: "counted" }>;

/** The game has about 1,300 blocks. This leaves room for many mods. */
export const MAX_KINDS = 10_000;

const update = ({ tx }: Turn, { id }: Island, values: Partial<Island>) =>
  tx.update(islands).set(values).where(eq(islands.id, id));

/** Why a scan cannot be believed, if it cannot. */
function faultOf({ counts, surface }: Counted, island: Island, sky: Sky): string | undefined {
  if (Object.keys(counts).length > MAX_KINDS)
    return `The scan counts more than ${MAX_KINDS} kinds of block.`;
  if (pictureHashOf(surface) === island.pictureHash) return undefined;
  const { minX: x, minZ: z, width, depth } = surface;
  const corners = [
    { x, z },
    { x: x + width - 1, z: z + depth - 1 },
  ];
  if (!corners.every((corner) => isInside(cellArea(sky.layout, island), corner)))
    return "The scan's surface lies outside the island's cell.";
  try {
    unpackSurface(surface);
    return undefined;
  } catch (error) {
    return `The scan's surface is damaged: ${errorMessage(error)}`;
  }
}

/** Of two scans of one save, the later is the one that was made after the zone grew. */
function isLate(scan: Counted, savedAt: Date, island: Island): boolean {
  if (!island.savedAt || scan.isRollback) return false;
  const ageMs = island.savedAt.getTime() - savedAt.getTime();
  return ageMs > 0 || (ageMs === 0 && scan.zoneSide < island.zoneSide);
}

async function keepTrouble(turn: Turn, island: Island, detail: string) {
  const scanTrouble = detail.trim() || "?";
  if (scanTrouble === island.scanTrouble) return;
  await update(turn, island, { scanTrouble, troubleSince: island.troubleSince ?? turn.now });
  await refreshServerPages(turn.tx);
  await refreshTopic(turn.tx, `skyblock/island/${island.id}`);
}

async function keepScan(turn: Turn, sky: Sky, island: Island, scan: Counted, savedAt: Date) {
  const { tx, now } = turn;
  const { surface, counts } = scan;
  const pictureHash = pictureHashOf(surface);
  const mended = { scanTrouble: null, troubleSince: null };
  await update(turn, island, { ...mended, pictureHash, savedAt, scannedAt: now });
  if (island.scanTrouble) await refreshServerPages(tx);
  if (pictureHash !== island.pictureHash) {
    await tx
      .insert(islandSurfaces)
      .values({ islandId: island.id, surface })
      .onConflictDoUpdate({ target: islandSurfaces.islandId, set: { surface } });
  }
  await refreshTopic(tx, `skyblock/island/${island.id}`);
  // A plugin knows who placed each block. The files do not, so they then give only the picture.
  if (!sky.capabilities.includes("levels")) await recordCounts(turn, sky, island, counts);
}

async function answerRequest(turn: Turn, { id }: Island, scanAnswered: number) {
  const [island] = await turn.tx
    .update(islands)
    .set({ scanAnswered })
    .where(eq(islands.id, id))
    .returning();
  await markChanged(turn.tx, { islands: [id] });
  if (!island?.scanRequestedBy || scanAnswered < island.scanRequest) return;
  const kind = island.scanTrouble ? "sky_scan_failed" : "sky_scanned";
  await notify(turn, [{ player: island.scanRequestedBy, kind, amount: island.level }]);
}

async function recordScan(turn: Turn, sky: Sky, scan: IslandScan): Promise<boolean> {
  const [island] = await turn.tx.select().from(islands).where(eq(islands.id, scan.island));
  if (!island || island.status === "clearing") return false;
  // After a restore of the site, the server may answer a request that the site has forgotten.
  const answered = Math.min(scan.scanRequest, island.scanRequest);
  const isAnswer = answered > island.scanAnswered;
  if (scan.result === "unreadable") await keepTrouble(turn, island, scan.detail);
  else {
    // A clock that runs ahead must not make the next scans look late.
    const savedAt = new Date(Math.max(0, Math.min(Date.parse(scan.savedAt), turn.now.getTime())));
    // Files that come from a backup are older than the last scan. They are believed if somebody
    // asked for a scan, or if they replace damaged ones.
    if (!isAnswer && !island.scanTrouble && isLate(scan, savedAt, island)) return false;
    const fault = faultOf(scan, island, sky);
    await (fault ? keepTrouble(turn, island, fault) : keepScan(turn, sky, island, scan, savedAt));
  }
  if (isAnswer) await answerRequest(turn, island, answered);
  return true;
}

/**
 * Returns how many scans were recorded. A scan that cannot be believed is recorded as a failure,
 * rather than refused, so that it does not hold back the others. Call `lockSky` first.
 */
export async function recordScans(turn: Turn, sky: Sky, scans: readonly IslandScan[]) {
  let recorded = 0;
  for (const scan of scans) if (await recordScan(turn, sky, scan)) recorded++;
  return recorded;
}
