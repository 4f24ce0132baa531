/**
 * What the data pack cannot enforce. `plugin` is the capability with which a plugin takes the matter
 * over. Each id has a message under `skyblock.limits`.
 */
const LIMITS = [
  { id: "clients", worldGuardHelps: true, plugin: "protection" },
  { id: "weapons", worldGuardHelps: true, plugin: "protection" },
  { id: "plates", worldGuardHelps: true, plugin: "protection" },
  { id: "spread", worldGuardHelps: true, plugin: "protection" },
  { id: "edges", worldGuardHelps: true, plugin: "protection" },
  { id: "teams", worldGuardHelps: true, plugin: "pvp" },
  { id: "liquids", worldGuardHelps: false, plugin: "protection" },
  { id: "bodies", worldGuardHelps: false, plugin: "protection" },
  { id: "mobs", worldGuardHelps: false, plugin: "protection" },
  { id: "visitors", worldGuardHelps: false, plugin: "protection" },
  { id: "particles", worldGuardHelps: false, plugin: "border" },
  { id: "placed", worldGuardHelps: false, plugin: "levels" },
  { id: "spawners", worldGuardHelps: false, plugin: "quests" },
  { id: "builders", worldGuardHelps: false, plugin: "quests" },
  { id: "pickUps", worldGuardHelps: false, plugin: "bonus" },
  { id: "unseen", worldGuardHelps: false, plugin: "bonus" },
] as const;

export type Limit = (typeof LIMITS)[number]["id"];

/** The limits that remain on a server. With no WorldGuard and no capability, it is all of them. */
export const limitsOf = (server: {
  hasWorldGuard: boolean;
  capabilities: readonly string[];
}): Limit[] =>
  LIMITS.filter(
    ({ worldGuardHelps, plugin }) =>
      !(worldGuardHelps && server.hasWorldGuard) && !server.capabilities.includes(plugin),
  ).map(({ id }) => id);
