import { anchorsBetween, spanArea } from "../../lib/modules/skyblock/world/anchors";
import { zoneArea } from "../../lib/modules/skyblock/world/grid";
import { packSurface } from "../../lib/modules/skyblock/world/surface";

const HEARTBEAT_MS = 5000;

const floorOf = ({ minX, minZ, maxX, maxZ }, block, y, hole?) =>
  packSurface({ minX, minZ, width: maxX - minX + 1, depth: maxZ - minZ + 1 }, (x, z) =>
    x === hole?.x && z === hole?.z ? [] : [{ block, topY: y, bottomY: y }],
  );

/** Plays SkyBlock's game server through the API, which costs far less than a simulator and a bridge. */
export function skyHost(api) {
  const state = () => api.call("/skyblock/state");
  const report = (...reports) => api.call("/skyblock/reports", { reports });
  const act = ({ uuid }, action, input = {}) =>
    api.call("/skyblock/actions", { player: uuid, action, input });
  const say = (readiness) => api.call("/skyblock/status", { readiness });

  async function scan(id, counts) {
    const { islands, rules } = await state();
    const { cell, zoneSide, scanRequest } = islands.find((island) => island.id === id);
    const zone = zoneArea(rules.layout, cell, zoneSide);
    const surface = floorOf(zone, "minecraft:grass_block", rules.layout.surfaceY);
    const savedAt = new Date().toISOString();
    await api.call("/skyblock/scans", {
      scans: [{ result: "counted", island: id, zoneSide, scanRequest, counts, surface, savedAt }],
    });
  }

  return {
    ...{ state, report, act, say, scan },

    /** Says that it is ready, and goes on saying so until the returned function is called. */
    async stayReady() {
      await say("ready");
      const timer = setInterval(() => say("ready").catch(() => {}), HEARTBEAT_MS);
      return () => clearInterval(timer);
    },

    /** Gives the player an island that has its anchors, and returns its id. */
    async found(player, faction) {
      await act(player, "choose_faction", { faction });
      const { island } = await act(player, "create");
      await report({ type: "built", island, realm: "sky" });
      await scan(island, { "minecraft:beacon": 40 });
      await report({ type: "anchored", island });
      return island;
    },

    /** Answers the latest attempt. A `hole` lies midway, and its place is returned. */
    async judge(id, result) {
      const { islands, bridges, rules } = await state();
      const { from, to, attempt } = bridges.find((bridge) => bridge.id === id);
      const cells = [from, to].map((end) => islands.find((island) => island.id === end).cell);
      const [a, b] = anchorsBetween(rules.layout, ...cells);
      const at = { x: Math.floor((a.x + b.x) / 2), y: a.y, z: Math.floor((a.z + b.z) / 2) };
      const measures = { length: 50, width: 3, blocks: 150, minY: a.y, maxY: a.y };
      const isValid = result === "valid";
      const deck = spanArea(rules.layout, ...cells, rules.deckWidth);
      const surface = floorOf(deck, "minecraft:stone", a.y, isValid ? undefined : at);
      const verdict = { result, ...(isValid ? measures : { at }) };
      await report({ type: "deck", bridge: id, attempt, verdict, surface });
      return at;
    },
  };
}
