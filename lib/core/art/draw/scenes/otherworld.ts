import { mix } from "../color";
import type { Pixmap } from "../pixmap";
import { Random } from "../random";
import { grid, silhouette, sparkle } from "../shapes";
import { glow, ground, hills, land, sky, stars, sun, terraced } from "./scenery";

const CAVE_ROOF = "987556433232112421112321124334657899aa";

const ISLET = `
  .lllllll.
  lmmmmmmmd
  .mmdmmdd.
  ..dmddd..
  ...dd....
  ....d....`;

const DEAD_TREE = `
  ...#....#.
  #..#...#..
  .#.#..##..
  .###.##..#
  ..####..#.
  ..###.###.
  ..#####...
  ..###.....
  ..##......
  #.##......
  ####......
  .###......
  ..##......
  ..###.....
  ..###.....
  .####.....
  ######....`;

const TOMB = ".lll. lmmmd lmddd lmmmd lmmmd lmmmd";
const BAT = ".#...#. ###.### #.###.# ...#...";

function lavaFall(scene: Pixmap, left: number, top: number, width: number): void {
  scene.recolor((rock, x, y) => {
    if (y < top || x < left - 1 || x > left + width) return null;
    if (x < left || x === left + width) return mix(rock, 0xf0641e, 0.3);
    return (y + x * 4) % 9 < 3 ? 0xffb43c : 0xee6a1e;
  });
}

export function nether(): Pixmap {
  const scene = sky([0x511820, 0x5e1c20, 0x6b2020, 0x7e2922, 0x9a3822], 36);
  // A far fortress bridge on its piers.
  scene.rect(0, 24, 38, 2, 0x621d20);
  for (let x = 0; x < 38; x += 9) {
    scene.rect(x - 1, 26, 5, 1, 0x621d20).rect(x, 22, 3, 14, 0x621d20);
  }
  lavaFall(scene, 2, 4, 2);
  lavaFall(scene, 34, 4, 1);
  scene.paint((x, y) => {
    const depth = parseInt(CAVE_ROOF.charAt(x), 16);
    return y > depth ? null : y === depth ? 0x7a2a22 : 0x36121a;
  });
  land(scene, () => 36, 0xd8541c, 0xf8942c);
  for (let x = 1; x < 38; x += 7) scene.rect(x, 38, 3, 1, 0xf8942c);
  ground(scene, 0xa8442c, 0x63222a, 0x471822);
  stars(scene, new Random("embers"), 32, 0xe0702c);
  return scene;
}

function obsidianPillar(scene: Pixmap, left: number, top: number): void {
  scene.rect(left, top, 5, 40 - top, 0x281c42).rect(left, top, 1, 40 - top, 0x3c2b5e);
  scene.rect(left, top, 5, 1, 0x6a4c9c);
  for (let y = top + 3; y < 38; y += 4) scene.set(left + 2 + (y % 3), y, 0x43306a);
  glow(scene, left + 2, top - 3, 3.6, 0xff9cf0);
  sparkle(scene, left + 2, top - 3, 1, 0xf08ce6);
}

export function end(): Pixmap {
  const scene = sky([0x30224f, 0x3d2b60, 0x4a3570, 0x564080, 0x654b8e], 38);
  scene.recolor((color, x, y) =>
    Math.abs(y - 19 + x * 0.4 + Math.sin(x / 4) * 1.5) < 2.5 ? mix(color, 0xc77be0, 0.14) : null,
  );
  stars(scene, new Random("void"), 26, 0xecd2ff);
  scene.draw(grid(ISLET, { l: 0xc2bc9c, m: 0x847898, d: 0x5e4f80 }), 25, 5);
  scene.rect(8, 27, 3, 12, 0x443166).rect(26, 24, 3, 15, 0x443166);
  land(scene, terraced(hills(37, 1, 26, 6), 4), 0x8f86a0, 0xaaa2a8);
  obsidianPillar(scene, 0, 15);
  obsidianPillar(scene, 33, 21);
  ground(scene, 0xe9e8b8, 0xc9c796, 0xa8a47e);
  return scene;
}

export function halloween(): Pixmap {
  const scene = sky([0x38205a, 0x4c2868, 0x673070, 0x8a3d6e, 0xb65260, 0xe07a46], 37);
  stars(scene, new Random("dusk"), 12, 0xffe2c4);
  sun(scene, 26, 2, 9, 0xffe3a0);
  scene.rect(28, 4, 2, 2, 0xf0c682).rect(31, 7, 2, 2, 0xf0c682).set(32, 4, 0xf0c682);
  scene.draw(silhouette(BAT, 0x1c1028), 3, 7).draw(silhouette(BAT, 0x241434), 30, 16);
  land(scene, hills(35, 1.6, 34, 1), 0x5a2c56, 0x74385a);
  scene.draw(silhouette(DEAD_TREE, 0x2a1738), -1, 22);
  ground(scene, 0x6c4668, 0x432a50, 0x321e40);
  return scene.draw(grid(TOMB, { l: 0xa88ca4, m: 0x7a6488, d: 0x52406a }), 32, 35);
}
