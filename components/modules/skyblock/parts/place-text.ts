import type { Position } from "@/lib/modules/skyblock/world/grid";

/** As in the game, thousands have no separator. The spaces keep the three on one line. */
export const placeText = ({ x, y, z }: Position): string =>
  `x ${x}, y ${y}, z ${z}`.replaceAll(" ", "\u00a0");
