import { isDeepStrictEqual } from "node:util";
import { REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import type { Regions } from "./regions";
import { RegionsFault, syncRegions, type Server } from "./world-guard";

/** An admin can remove one of Classeur's regions at any time, and nothing says so. */
const RECHECK_MS = 10 * 60_000;
const RETRY_MS = 60_000;
const MOST_TRIES = 4;

/** Whether WorldGuard is there. If it is, it holds the regions once this returns. */
async function settleRegions(server: Server, realm: Realm, wanted: Regions) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await syncRegions(server, realm, wanted);
    if (outcome !== "sent") return outcome === "held";
    await server.wait();
  }
  throw new RegionsFault("WorldGuard does not load Classeur's regions. See the server's log.");
}

interface Settled {
  game: Server["game"];
  wanted: Regions;
  atMs: number;
  outcome: boolean | RegionsFault;
}

/**
 * Returns a function that settles the realms whose regions have changed, and gives the last outcome
 * in each. The others are seldom looked at, because each look makes WorldGuard save.
 */
export function createRegionKeeper() {
  const last = new Map<Realm, Settled>();
  return async (server: Server, wantedIn: (realm: Realm) => Regions) => {
    const { game } = server;
    for (const realm of REALMS) {
      const [wanted, known] = [wantedIn(realm), last.get(realm)];
      const waitMs = known?.outcome instanceof RegionsFault ? RETRY_MS : RECHECK_MS;
      const isRecent = known?.game === game && performance.now() - known.atMs < waitMs;
      if (isRecent && isDeepStrictEqual(known.wanted, wanted)) continue;
      last.delete(realm);
      const outcome = await settleRegions(server, realm, wanted).catch((error: unknown) => {
        if (error instanceof RegionsFault) return error;
        throw error;
      });
      last.set(realm, { game, wanted, outcome, atMs: performance.now() });
    }
    return [...last.values()].map(({ outcome }) => outcome);
  };
}
