import { mix } from "../color";
import type { Pixmap } from "../pixmap";
import { Random } from "../random";
import { grid, silhouette, sparkle } from "../shapes";
import { CLOUD, glow, ground, hills, land, peaks, PINE, sky, stars, sun } from "./scenery";

const OAK = `
  ..llll...
  .llllmm..
  lllmmmmm.
  llmmlmmmd
  mmmmmmmdd
  mmdmmmddd
  .dddddd..
  ...tt....
  ...tt....
  ...tt....
  ...tt....`;

const CRESCENT = `
  ..###..
  .##s...
  ##s....
  ##s....
  ###s..#
  .#####.
  ..###..`;

const KELP = `
  ..l.. .ll.. .ld.. .ld.l .ldll ..ld. l.ld. llld. .ld.. .ld.. .ld.l .ldll
  ..ld. l.ld. llld. .ld.. .ld.. .ld.l .ldll ..ld. ..ld. .ld.. .ld.. .ldd.`;

const CORAL = `
  ..l..l.
  l.c..c.
  c.c.cc.
  ccc.c.l
  .cccc.c
  ..ccccc
  ..cc...`;

export function meadow(): Pixmap {
  const scene = sky([0x5fa9e6, 0x74b9ec, 0x8cc9f0, 0xa8d9f2], 32);
  sun(scene, 28, 2, 7, 0xfff3b8);
  scene.draw(silhouette(CLOUD, 0xf2faff), -1, 6).rect(0, 10, 10, 1, 0xc4e2f7);
  scene.draw(silhouette(CLOUD, 0xd8eefb).mirrored(), 29, 15);
  land(scene, peaks([9, 25], [30, 23], [20, 28]), 0x8abbd2, 0x9cc9dc);
  land(scene, hills(33, 2, 40, 36), 0x6fb583, 0x8ac893);
  land(scene, hills(36, 2, 46, 2), 0x56a45a, 0x74bb66);
  scene.draw(grid(OAK, { l: 0x6cbc5c, m: 0x489a4e, d: 0x357c48, t: 0x75543a }), -2, 24);
  ground(scene, 0x8fd05e, 0x63b04a, 0x4c963f);
  const flower = (petal: number) => grid(".p. pyp .p. .s.", { p: petal, y: 0xffd84a, s: 0x3c7f38 });
  return scene.draw(flower(0xffffff), 33, 37).draw(flower(0xf0675c), 1, 39);
}

export function night(): Pixmap {
  const scene = sky([0x222c59, 0x2b386a, 0x34457a, 0x3e538a, 0x4b649a], 34);
  stars(scene, new Random("night"), 22, 0xe6eeff);
  sparkle(scene, 7, 8, 1, 0x8ea2dc);
  glow(scene, 31, 6, 5.4, 0x9db4f0);
  scene.draw(grid(CRESCENT, { "#": 0xf7f2cf, s: 0xc2c8c4 }), 28, 3);
  land(scene, peaks([12, 28], [27, 26]), 0x364a7c, 0x5a72a6);
  land(scene, hills(36, 1, 30, 4), 0x2b3f68);
  scene.drawPair(silhouette(PINE, 0x283a62), 3, 27);
  const pine = silhouette(PINE, 0x1c2c4c);
  scene.draw(pine, -2, 22).draw(pine, -2, 26).draw(pine, 33, 25);
  ground(scene, 0x477a78, 0x2f565f, 0x254552);
  return scene.set(3, 37, 0xe4f58a).set(33, 35, 0xe4f58a);
}

export function ocean(): Pixmap {
  const scene = sky([0x43abd2, 0x3598c6, 0x2a86b8, 0x2577ab, 0x21699e], 38);
  scene.recolor((water, x, y) => {
    const inShaft = (x + Math.floor(y / 2)) % 14 < 4 && y < 29;
    return inShaft ? mix(water, 0xc8f6ff, y < 15 ? 0.16 : 0.08) : null;
  });
  const surface = hills(1.4, 0.8, 10, 0);
  scene.paint((x, y) => (y > surface(x) ? null : y === surface(x) ? 0xb4ecf5 : 0x6ccbe4));
  land(scene, hills(34, 3, 30, 3), 0x1d5c90, 0x2a74a6);
  ground(scene, 0xcfcb9c, 0xa5b090, 0x849a88);
  const kelp = grid(KELP, { l: 0x3cab80, d: 0x1f8070 });
  const fish = grid(".##.# ####. .##.#", { "#": 0x1f6ba0 });
  const bubble = grid(".l. l.m .m.", { l: 0xd6f6ff, m: 0x8ad4ec });
  scene.draw(kelp, 0, 17).draw(kelp.mirrored(), 34, 21).draw(fish, 29, 16).draw(fish, 4, 9);
  scene.draw(grid(CORAL, { c: 0xe0708c, l: 0xffadb4 }), 29, 35);
  return scene.draw(bubble, 32, 8).set(31, 13, 0x9fe0f2).set(34, 5, 0x9fe0f2);
}
