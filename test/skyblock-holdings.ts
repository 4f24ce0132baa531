// The site's state as the bridge holds it, for tests that need no site.
import type { Holdings } from "@/bridge/modules/skyblock/guard/plots";
import type { SkyBridge, SkyIsland, SkyPlayer, SkyRules } from "@/lib/modules/skyblock/protocol";

/** Cell 0,0 then spans 16 to 127 on both axes. Its centre is 72, and its first zone 58 to 85. */
const RULES: SkyRules = {
  layout: { cellSide: 112, gap: 48, surfaceY: 64 },
  ...{ openRealms: ["sky"], chest: [], voidY: -64, saveSeconds: 30, capabilities: [] },
  ...{ corridorWidth: 9, deckWidth: 3, deckReach: 16 },
};

export const islandOf = (
  id: number,
  column: number,
  row: number,
  members: string[],
  more: Partial<SkyIsland> = {},
): SkyIsland => ({
  ...{ id, faction: "amber", cell: { column, row }, status: "ready", hasChest: true },
  ...{ level: 1, zoneSide: 28, realms: { wanted: ["sky"], built: ["sky"] }, anchors: "locked" },
  ...{ isOpen: true, isPvp: false, banned: [], scanRequest: 0, scanAnswered: 0 },
  members: members.map((uuid, index) => ({ uuid, role: index === 0 ? "OWNER" : "MEMBER" })),
  ...more,
});

export const bridgeOf = (
  id: number,
  from: number,
  to: number,
  status: SkyBridge["status"] = "site",
): SkyBridge => ({
  ...{ id, from, to, status, attempt: 0, attemptAnswered: 0 },
  deck: status === "validated" ? { minY: 64, maxY: 64 } : null,
});

export interface Held {
  rules?: Partial<SkyRules>;
  islands?: SkyIsland[];
  bridges?: SkyBridge[];
  players?: (Pick<SkyPlayer, "uuid"> & Partial<SkyPlayer>)[];
}

const PLAIN = { faction: null, hidesBorder: false, isExempt: false };

export const holdingsOf = ({
  rules,
  islands = [],
  bridges = [],
  players = [],
}: Held): Holdings => ({
  rules: { ...RULES, ...rules },
  islands: new Map(islands.map((island) => [island.id, island])),
  bridges: new Map(bridges.map((bridge) => [bridge.id, bridge])),
  players: new Map(players.map((player) => [player.uuid, { ...PLAIN, ...player }])),
});
