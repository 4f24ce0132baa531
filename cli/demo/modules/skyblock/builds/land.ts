import { within, type Plot } from "./plot";

export interface Land {
  cover: readonly string[];
  soil: string;
  /** The layers of rock, from the top down. They repeat. */
  rock: readonly string[];
}

/** A floating island with a ragged shore, a hill to the north-west, and roots of rock below. */
export function raiseLand(plot: Plot, radius: number, { cover, soil, rock }: Land): void {
  const [turn, twist] = [plot.random(60) / 10, plot.random(60) / 10];
  for (const [x, z] of within(radius)) {
    const angle = Math.atan2(z, x);
    const shore =
      radius * (0.9 + 0.06 * Math.sin(3 * angle + turn) + 0.04 * Math.sin(5 * angle + twist));
    const inland = 1 - Math.hypot(x, z) / shore;
    if (inland < 0) continue;
    const hill = 1 - Math.hypot(x + radius * 0.48, z + radius * 0.48) / (radius * 0.42);
    const top = Math.round(Math.max(0, Math.min(0.75, hill)) * radius * 0.26);
    const roots = 1 + 0.25 * Math.sin(x / 2.3 + turn) * Math.sin(z / 2.7 + twist);
    const depth = 2 + Math.round(inland ** 0.85 * radius * 1.1 * roots) + plot.random(2);
    plot.setGround(x, z, top);
    plot.set(x, top, z, plot.any(cover));
    for (let y = top - 1; y >= -depth; y--) {
      const layer = rock[Math.floor((radius - y + Math.sin(x / 4) * 1.5) / 3) % rock.length];
      plot.set(x, y, z, y >= top - 2 ? soil : (layer ?? soil));
    }
  }
  // The starter island stands in the middle.
  plot.reserve(0, 0, 5);
}

/** A pond whose stream runs south and falls off the edge. */
export function digPond(plot: Plot, x: number, z: number, radius: number, liquid = "water"): void {
  let end = z;
  while (plot.freeGroundAt(x, end) !== undefined || plot.freeGroundAt(x + 1, end) !== undefined)
    end++;
  plot.disc([x, 0, z], radius, liquid);
  plot.box([x, 0, z], [x + 1, 0, end], liquid);
  plot.box([x, -Math.round(radius * 4), end], [x + 1, 0, end], liquid);
  for (let south = z; south <= end; south++) plot.reserve(x, south, 2);
  plot.reserve(x, z, Math.ceil(radius));
}

export function sowField(plot: Plot, x: number, z: number, half: number, crops: string[]): void {
  plot.square([x, 0, z], half + 1, 1, "oak_log");
  for (let row = -half; row <= half; row++) {
    const crop = crops[Math.abs(row) % crops.length] ?? "air";
    plot.box([x - half, 0, z + row], [x + half, 0, z + row], row ? "farmland" : "water");
    if (row) plot.box([x - half, 1, z + row], [x + half, 1, z + row], crop);
  }
  plot.reserve(x, z, half + 2);
}

/** Calls `place` on up to `count` free columns, chosen at random. */
export function scatter(
  plot: Plot,
  radius: number,
  count: number,
  place: (x: number, y: number, z: number) => void,
): void {
  for (let tries = 0, placed = 0; placed < count && tries < count * 20; tries++) {
    const [x, z] = [plot.random(2 * radius) - radius, plot.random(2 * radius) - radius];
    const y = plot.freeGroundAt(x, z);
    if (y === undefined || Math.hypot(x, z) > radius) continue;
    place(x, y + 1, z);
    placed++;
  }
}
