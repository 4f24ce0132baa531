import type { Position } from "@/lib/modules/skyblock/world/grid";
import { Plot } from "./plot";

export interface BridgeLook {
  deck: string;
  rail: string;
  /** True if its builders have left a hole in it. */
  isBotched?: boolean;
}

const HALF_WIDTH = 2;
const MOST_RISE = 3;

/**
 * An arched deck between two anchors, in the world's coordinates. A narrow walkway leads on from
 * each end towards the middle of its island, for `walkway` blocks.
 */
export function designBridge(
  from: Position,
  to: Position,
  walkway: number,
  look: BridgeLook,
): Plot {
  const plot = new Plot("bridge");
  const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.z - from.z)];
  const length = Math.abs(to.x - from.x + to.z - from.z);
  const put = (along: number, across: number, up: number, block: string) =>
    plot.set(
      from.x + along * east + across * south,
      from.y + up,
      from.z + along * south + across * east,
      block,
    );

  for (let along = -walkway; along <= length + walkway; along++) {
    const isOverTheGap = along > 0 && along < length;
    const rise = Math.round(Math.sin((along / length) * Math.PI) * MOST_RISE);
    if (!isOverTheGap) for (const across of [-1, 0, 1]) put(along, across, 0, look.deck);
    if (!isOverTheGap || (look.isBotched && Math.abs(along - length * 0.6) < 1)) continue;
    for (let across = -HALF_WIDTH; across <= HALF_WIDTH; across++) {
      put(along, across, rise, look.deck);
      if (Math.abs(across) < HALF_WIDTH) continue;
      put(along, across, rise + 1, look.rail);
      if (along % 6 === 3) put(along, across, rise + 2, "lantern");
    }
  }
  return plot;
}
