import type { Plot, Spot } from "./plot";

/** Walls, with a foundation under them in case the ground slopes. */
function raiseWalls(plot: Plot, [x, y, z]: Spot, half: number, height: number, wall: string) {
  plot.square([x, y - 3, z], half, height + 3, wall);
  plot.square([x, y, z], half - 1, height, "air");
  plot.reserve(x, z, half + 3);
}

/** A window in the middle of each of the four walls. */
function cutWindows(plot: Plot, [x, y, z]: Spot, half: number, block = "black_stained_glass") {
  for (const side of [-half, half]) {
    plot.square([x + side, y, z], 0, 2, block);
    plot.square([x, y, z + side], 0, 2, block);
  }
}

function standPosts(plot: Plot, [x, y, z]: Spot, half: number, height: number, block: string) {
  for (const east of [-half, half])
    for (const south of [-half, half]) plot.square([x + east, y, z + south], 0, height, block);
}

export function buildCottage(plot: Plot, [x, y, z]: Spot, wall: string, roof: string): void {
  raiseWalls(plot, [x, y, z], 3, 4, wall);
  standPosts(plot, [x, y, z], 3, 4, "spruce_log");
  cutWindows(plot, [x, y + 1, z], 3);
  for (let up = 0; up <= 4; up++) {
    const reach = 4 - up;
    plot.box([x - 3, y + 4 + up, z - reach], [x + 3, y + 4 + up, z + reach], wall);
    for (const side of [-reach, reach])
      plot.box([x - 4, y + 4 + up, z + side], [x + 4, y + 4 + up, z + side], roof);
  }
  plot.square([x - 2, y + 5, z - 2], 0, 5, "bricks");
}

/** A round tower. Its walls take each of `stripes` in turn. */
export function buildTower(
  plot: Plot,
  [x, y, z]: Spot,
  height: number,
  stripes: string[],
  roof: string,
): void {
  for (let up = -3; up < height; up++) {
    plot.disc([x, y + up, z], 3.3, stripes[Math.floor((up + 3) / 3) % stripes.length] ?? roof);
    if (up >= 0) plot.disc([x, y + up, z], 2, "air");
  }
  cutWindows(plot, [x, y + height - 4, z], 3, "glowstone");
  for (let up = 0; up < 8; up++) plot.disc([x, y + height + up, z], 4.4 - up * 0.6, roof);
  plot.set(x, y + height + 8, z, "gold_block");
  plot.reserve(x, z, 5);
}

export function buildWindmill(plot: Plot, [x, y, z]: Spot): void {
  buildTower(plot, [x, y, z], 14, ["calcite"], "spruce_planks");
  const [hub, front] = [y + 11, z + 5];
  plot.box([x, hub, z + 3], [x, hub, front], "spruce_log");
  for (const way of [-1, 1])
    for (let out = 1; out <= 8; out++)
      for (let across = 0; across <= (out > 2 ? 2 : 0); across++) {
        const block = across ? "white_wool" : "spruce_planks";
        plot.set(x + way * out, hub + way * across, front, block);
        plot.set(x - way * across, hub + way * out, front, block);
      }
}

export function buildCastle(plot: Plot, [x, y, z]: Spot, stone: string, roof: string): void {
  raiseWalls(plot, [x, y, z], 7, 8, stone);
  for (let along = -6; along <= 6; along += 2)
    for (const side of [-7, 7]) {
      plot.set(x + along, y + 8, z + side, stone);
      plot.set(x + side, y + 8, z + along, stone);
    }
  plot.box([x - 1, y, z + 7], [x + 1, y + 3, z + 7], "dark_oak_planks");
  buildTower(plot, [x, y, z], 22, [stone], roof);
  for (const east of [-7, 7])
    for (const south of [-7, 7]) buildTower(plot, [x + east, y, z + south], 11, [stone], roof);
}

export function buildPagoda(plot: Plot, [x, y, z]: Spot, floors: number): void {
  for (let floor = 0; floor < floors; floor++) {
    const [half, base] = [floors + 1 - floor, y + floor * 6];
    raiseWalls(plot, [x, base, z], half, 4, "white_concrete");
    standPosts(plot, [x, base, z], half, 4, "red_concrete");
    cutWindows(plot, [x, base + 1, z], half, "red_concrete");
    plot.square([x, base + 4, z], half + 2, 1, "dark_prismarine");
    plot.square([x, base + 5, z], half, 1, "dark_prismarine");
    standPosts(plot, [x, base + 5, z], half + 2, 1, "gold_block");
  }
  plot.square([x, y + floors * 6, z], 0, 4, "gold_block");
}

export function buildPyramid(plot: Plot, [x, y, z]: Spot, half: number): void {
  plot.square([x, y - 3, z], half, 3, "sandstone");
  for (let up = 0; up <= half; up++) {
    const block = up >= half - 1 ? "gold_block" : up % 4 === 2 ? "cyan_terracotta" : "sandstone";
    plot.square([x, y + up, z], half - up, 1, block);
  }
  standPosts(plot, [x, y, z], half + 1, 6, "red_sandstone");
  plot.reserve(x, z, half + 2);
}
