import { hueRamp, type Ramp } from "../color";
import { GOLD, PAPER, STONE } from "../materials";
import type { Pixmap } from "../pixmap";
import { profile, shaded, sparkle } from "../shapes";
import { bead, plate, repeat, stage, turned, type RelicFamily } from "./kit";

function prism(halfWidth: number, height: number, jewel: Ramp): Pixmap {
  const tip = Array.from({ length: halfWidth }, (_, row) => row + 1);
  const shoulder = halfWidth + 1;
  return profile([...tip, ...repeat(halfWidth, height - halfWidth)])
    .recolor((_, x, y) => {
      const across = (x + 0.5) / (halfWidth * 2);
      if (y < shoulder) return across < 0.5 ? jewel.glint : jewel.base;
      if (across < 0.28) return jewel.light;
      if (across > 0.72) return y > height * 0.7 ? jewel.dark : jewel.shade;
      if ([7, 8, 11].includes(x + y - shoulder - 2)) return jewel.light;
      return y + x > height * 0.85 ? jewel.shade : jewel.base;
    })
    .outlined(jewel.ink);
}

export const crystal: RelicFamily = ({ random, jewel }) => {
  const relic = stage();
  const grow = (left: number, halfWidth: number, height: number) =>
    relic.draw(prism(halfWidth, height, jewel), left, 36 - height);
  grow(5, 4, random.between(17, 24));
  grow(21, 4, random.between(15, 26));
  if (random.chance(0.5)) {
    grow(11, 6, random.between(31, 34));
  } else {
    grow(17, 4, random.between(24, 29));
    grow(10, 5, random.between(32, 35));
    grow(14, 3, random.between(10, 15));
  }
  grow(2, 3, random.between(8, 11));
  grow(22, 3, random.between(9, 12));
  sparkle(relic, 15, 10, 2, jewel.glint);
  return relic.drawCentered(plate([11, 14, 15, 16], STONE), 35);
};

const JADE = hueRamp(158, 0.36);

const WING = `
  55.......
  4455.....
  344455555
  eee444444
  .dddee333
  ..ccdddd3
  ....cccc2`;

const EYES = [
  "000000 0ffe00 0fed00 .0000.",
  ".0000. 0ffff0 0fe0f0 .0000.",
  "000... 0ff00. 0feee0 .00000",
] as const;
const MOUTHS = [
  "0000000000 0505555050 0000000000 0550550550 .00000000.",
  "00......00 0500000050 .05555550. ..000000..",
  "..0000.. .011110. .011110. ..0000..",
] as const;

export const totem: RelicFamily = ({ random, metal, jewel }) => {
  const body = random.pick([GOLD, STONE, JADE]);
  const feather = turned([1, 2, 2, 2, 2, 2, 2], jewel);
  const teeth = { ...body, glint: PAPER.light };
  return stage()
    .drawPair(shaded(WING, metal, jewel).outlined(body.ink), 1, 23)
    .drawCentered(turned([...repeat(7, 11), 9, 9, 9], body), 25)
    .drawCentered(bead(6, jewel), 28)
    .drawPair(bead(4, jewel), 5, 13)
    .drawPair(feather, 10, 2)
    .drawCentered(feather, 0)
    .drawCentered(turned([...repeat(9, 17), 8], body), 7)
    .drawCentered(turned([10, 10], metal), 6)
    .drawPair(shaded(random.pick(EYES), body, jewel), 10, 12)
    .drawCentered(shaded("43 43 43 43 21", body), 13)
    .drawCentered(shaded(random.pick(MOUTHS), teeth), 19);
};
