import { LRUCache } from "lru-cache";
import type { Slot } from "@/lib/modules/skyblock/region/header";
import { keyOf, type Spot } from "@/lib/modules/skyblock/region/positions";
import type { SectorCache } from "@/lib/modules/skyblock/region/read-chunks";
import type { RegionWatch } from "@/lib/modules/skyblock/region/watch";
import type { Realm } from "@/lib/modules/skyblock/world/realms";

/** Room for about three hundred islands. Those that nobody has changed for longest make way. */
const MAX_BYTES = 16 * 2 ** 20;
const BYTES_BESIDE_EACH = 200;

/**
 * Keeps chunks compressed, as the game stored them. An island is always counted whole, but only its
 * changed chunks are fetched.
 */
export function createSectorCaches() {
  // Strings, because a small buffer would keep alive the whole read that it was cut from.
  const kept = new LRUCache<string, { identity: string; bytes: string }>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + BYTES_BESIDE_EACH,
  });

  /** For one reading of a realm, which begins at `atMs`. With `isAfresh`, it gives nothing back. */
  return (realm: Realm, watch: RegionWatch, atMs: number, isAfresh: boolean): SectorCache => {
    const find = (spot: Spot, slot: Slot) => {
      const [key, identity] = [realm + keyOf(spot), watch.identityOf(spot, slot, atMs)];
      const entry = isAfresh ? undefined : kept.get(key);
      return { key, identity, bytes: entry?.identity === identity ? entry?.bytes : undefined };
    };
    return {
      get(spot, slot) {
        const { bytes } = find(spot, slot);
        return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
      },
      set(spot, slot, sectors) {
        const { key, identity, bytes } = find(spot, slot);
        if (identity && !bytes) kept.set(key, { identity, bytes: sectors.toString("latin1") });
      },
    };
  };
}
