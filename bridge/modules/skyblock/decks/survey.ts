import { wholeCorridor } from "@/lib/modules/skyblock/bridges/corridor";
import { judgeDeck } from "@/lib/modules/skyblock/bridges/deck/judge-deck";
import type { DeckVerdict, SkyBridge } from "@/lib/modules/skyblock/protocol";
import { loadArea } from "@/lib/modules/skyblock/region/area";
import { RegionFault } from "@/lib/modules/skyblock/region/fault";
import { anchorsBetween } from "@/lib/modules/skyblock/world/anchors";
import type { Surface } from "@/lib/modules/skyblock/world/surface";
import type { Hosting } from "../session";

/** Where a bridge lies. Undefined if one of its islands is gone. */
export function placeOf({ state: { islands, rules } }: Hosting, bridge: SkyBridge) {
  const [from, to] = [islands.get(bridge.from), islands.get(bridge.to)];
  if (!from || !to) return undefined;
  return {
    anchors: anchorsBetween(rules.layout, from.cell, to.cell),
    corridor: wholeCorridor(rules.layout, from, to, rules.corridorWidth),
  };
}

export type Place = NonNullable<ReturnType<typeof placeOf>>;

/** Judges a deck as the game last saved it, and draws its corridor. */
export async function survey(
  { state, world }: Hosting,
  { anchors, corridor }: Place,
): Promise<{ verdict: DeckVerdict; surface?: Surface }> {
  try {
    const area = await loadArea(world.files, world.regionFolders.sky, corridor, anchors);
    const verdict = await judgeDeck((x, y, z) => area.blockAt(x, y, z), anchors, state.rules);
    return { verdict, surface: area.surface() };
  } catch (error) {
    if (!(error instanceof RegionFault)) throw error;
    return { verdict: { result: "unreadable", detail: error.message } };
  }
}
