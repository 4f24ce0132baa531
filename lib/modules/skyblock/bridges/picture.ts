import { eq } from "drizzle-orm";
import type { Tx } from "@/module-kit/site";
import { pictureHashOf } from "../store/picture-hash";
import type { Sky } from "../store/sky";
import { bridges, bridgeSurfaces } from "../tables";
import { isInside, type Area } from "../world/grid";
import { unpackSurface, type Surface } from "../world/surface";
import { wholeCorridor } from "./corridor";
import type { JoinedBridge } from "./queries";

function isSound(surface: Surface, bounds: Area): boolean {
  const { minX: x, minZ: z, width, depth } = surface;
  if (!isInside(bounds, { x, z }) || !isInside(bounds, { x: x + width - 1, z: z + depth - 1 }))
    return false;
  try {
    unpackSurface(surface);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the picture changed. A damaged one is left out, so that its verdict still counts. */
export async function keepPicture(tx: Tx, sky: Sky, bridge: JoinedBridge, surface: Surface) {
  const pictureHash = pictureHashOf(surface);
  if (pictureHash === bridge.pictureHash) return false;
  // The zones may have grown since the server read the corridor, so they set no limit.
  const [from, to] = [bridge.from, bridge.to];
  const width = sky.settings.corridor_width;
  const bounds = wholeCorridor(
    sky.layout,
    { cell: from, zoneSide: 0 },
    { cell: to, zoneSide: 0 },
    width,
  );
  if (!isSound(surface, bounds)) return false;
  await tx
    .insert(bridgeSurfaces)
    .values({ bridgeId: bridge.id, surface })
    .onConflictDoUpdate({ target: bridgeSurfaces.bridgeId, set: { surface } });
  await tx.update(bridges).set({ pictureHash }).where(eq(bridges.id, bridge.id));
  return true;
}
