import type { Area } from "@/lib/modules/skyblock/world/grid";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { isValidated, plotsOf, shortened, type Holdings } from "./plots";

/** A region whose id starts with this is Classeur's. */
export const OURS = "classeur_sky_";

/** The flags of a dimension's `__global__` region that Classeur sets. */
export const GLOBAL_FLAGS = ["passthrough", "pvp"] as const;

/** Taller than any dimension. */
const HEIGHTS = { min: -2048, max: 2047 };

export interface Region {
  min: { x: number; y: number; z: number };
  max: { x: number; y: number; z: number };
  priority: number;
  flags: Record<string, string>;
  members: string[];
}

/** What Classeur wants of one of WorldGuard's worlds. */
export interface Regions {
  byId: Record<string, Region>;
  global: Partial<Record<(typeof GLOBAL_FLAGS)[number], string>>;
}

export const NO_REGIONS: Regions = { byId: {}, global: {} };

/** The priorities are negative, so that a region that an admin adds wins over Classeur's. */
const regionOf = (area: Area, members: string[], priority = -2): Region => ({
  min: { x: area.minX, y: HEIGHTS.min, z: area.minZ },
  max: { x: area.maxX, y: HEIGHTS.max, z: area.maxZ },
  ...{ priority, flags: {}, members: members.toSorted() },
});

export function regionsOf(holdings: Holdings, realm: Realm): Regions {
  const { capabilities } = holdings.rules;
  if (capabilities.includes("protection")) return NO_REGIONS;
  const setsPvp = !capabilities.includes("pvp");
  const byId: Regions["byId"] = {};
  for (const { island, zone, members, links } of plotsOf(holdings)) {
    const id = `${OURS}island_${island.id}`;
    // Allowing it outright lets visitors fight, whom WorldGuard would otherwise stop.
    const allowsPvp = island.isPvp || !setsPvp;
    byId[id] = { ...regionOf(zone, members), flags: allowsPvp ? { pvp: "allow" } : {} };
    for (const link of realm === "sky" ? links : []) {
      byId[`${id}_${link.side}`] = regionOf(link.approach, members);
      // A span shares each anchor's row with an approach, and must win there.
      const builders = isValidated(link) ? [] : [...members, ...link.far.members];
      byId[`${OURS}bridge_${link.bridge.id}`] = regionOf(link.span, builders, -1);
      if (isValidated(link) && holdings.rules.war?.breaksBridges)
        byId[`${OURS}war_${link.bridge.id}`] = {
          ...regionOf(shortened(link.span, link.side, 1), [], -1),
          flags: { "block-break": "allow" },
        };
    }
  }
  return { byId, global: { passthrough: "deny", ...(setsPvp && { pvp: "deny" }) } };
}
