import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { castMember } from "@/module-kit/demo";
import type { BridgeLook } from "./builds/bridge";
import type { ThemeName } from "./builds/themes";

export interface Settlement {
  faction: Faction;
  /** Places in the cast. The first is the owner, and the second a co-owner. */
  members: [number, ...number[]];
  theme: ThemeName;
  radius: number;
  name?: string;
}

/** In the order of their creation, so each faction's first island is at the centre of the world. */
export const SETTLEMENTS: Settlement[] = [
  { faction: "azure", members: [0, 1, 2], theme: "farm", radius: 27, name: "Windmill Meadow" },
  { faction: "scarlet", members: [6, 7, 8], theme: "castle", radius: 29, name: "Redroof Keep" },
  { faction: "emerald", members: [9, 10], theme: "temple", radius: 26, name: "Sakura" },
  { faction: "amber", members: [11, 12], theme: "desert", radius: 26, name: "Oasis" },
  { faction: "azure", members: [13, 3], theme: "snow", radius: 20, name: "North Light" },
  { faction: "scarlet", members: [14], theme: "volcano", radius: 19, name: "Cinder" },
  { faction: "emerald", members: [15, 4], theme: "fungus", radius: 18 },
  { faction: "amber", members: [16], theme: "jungle", radius: 16 },
  { faction: "azure", members: [17], theme: "farm", radius: 17 },
  { faction: "scarlet", members: [18], theme: "temple", radius: 12 },
  { faction: "emerald", members: [19], theme: "jungle", radius: 11 },
  { faction: "amber", members: [20], theme: "desert", radius: 9 },
];

export interface Crossing extends BridgeLook {
  /** Places in `SETTLEMENTS`. The first opens the site. */
  ends: [number, number];
}

export const CROSSINGS: Crossing[] = [
  { ends: [1, 0], deck: "stone_bricks", rail: "deepslate_brick_wall" },
  { ends: [2, 3], deck: "cherry_planks", rail: "mangrove_fence" },
  { ends: [3, 0], deck: "oak_planks", rail: "dark_oak_fence", isBotched: true },
];

/** How long ago a settlement was founded. */
export const ageInDays = (index: number): number => 28 - 2 * index;

export const VISITOR = castMember(0).uuid;

/** Everyone who has an island, starting with the visitor. */
export const SETTLERS = SETTLEMENTS.flatMap(({ members }) =>
  members.map((member) => castMember(member).uuid),
);
