import { mix } from "../color";
import { SILVER, WOOD } from "../materials";
import { lathe, shaded, sparkle } from "../shapes";
import { bead, pedestal, plate, repeat, stage, turned, type RelicFamily } from "./kit";

const HANDLE = `
  .44443
  43..32
  43....
  43....
  43....
  .43...
  ..433.
  ....32`;

const CLAW = "5.... 43... 43... 443.. .433. ..332";

export const chalice: RelicFamily = ({ random, metal, jewel }) => {
  const relic = pedestal();
  if (random.chance(0.7)) relic.drawPair(shaded(HANDLE, metal).outlined(metal.ink), 3, 9);
  relic.drawCentered(turned([2, 2, 3, 3, 2, 2, 2, 3, 5, 7, 7], metal), 21);
  relic.drawCentered(turned([...repeat(9, 8), 8, 8, 7, 6, 5, 3], metal), 7);
  relic.drawCentered(turned([10, 10], metal), 5);
  return relic.drawCentered(bead(6, jewel), 10).drawPair(bead(2, jewel), 10, 12);
};

const FLASKS: [number[], ...number[][]] = [
  [3, 3, 3, 3, 5, 7, 8, 9, 10, 10, ...repeat(11, 7), 10, 10, 9, 8, 6],
  [3, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 10],
  [3, 3, 3, 4, 7, 9, 10, 10, 10, 10, 9, 9, 8, 8, 7, 7, 6, 5, 5, 5, 6, 7],
];

export const potion: RelicFamily = ({ random, metal, jewel }) => {
  const outline = random.pick(FLASKS);
  const surface = 8;
  const glass = lathe(outline, SILVER);
  const flask = lathe(outline, jewel).recolor((_, x, y) => {
    if (y === surface) return jewel.glint;
    return y < surface ? mix(glass.get(x, y) ?? SILVER.base, 0xc8f0f8, 0.5) : null;
  });
  const middle = flask.width / 2;
  flask.rect(middle + 1, 12, 2, 2, jewel.light).set(middle - 1, 16, jewel.glint);
  flask.set(middle + 3, 18, jewel.light);
  return pedestal()
    .drawCentered(turned([3, 3, 3, 2, 2], WOOD), 3)
    .drawCentered(flask.outlined(jewel.ink), 10)
    .drawCentered(turned([5, 5], metal), 8);
};

export const orb: RelicFamily = ({ metal, jewel }) => {
  const relic = stage()
    .drawCentered(turned([8, 6, 4, 3, 3, 4, 4, 3, 4, 6, 9, 11, 11], metal), 25)
    .drawCentered(bead(22, jewel), 4)
    .drawPair(shaded(CLAW, metal).outlined(metal.ink), 5, 19)
    .drawCentered(turned([9, 9], metal), 25);
  sparkle(relic, 22, 18, 2, jewel.light);
  return relic.set(16, 21, jewel.glint).set(24, 12, jewel.glint);
};

export const hourglass: RelicFamily = ({ metal, jewel }) => {
  const bulb = [6, 7, 7, 7, 7, 7, 6, 6, 5, 4, 3, 2, 1];
  const glass = lathe([...bulb, ...[...bulb].reverse()], SILVER)
    .recolor((color) => mix(color, 0xc8f0f8, 0.55))
    .drawCentered(lathe(bulb.slice(5), jewel), 5)
    .drawCentered(lathe([1, 2, 4, 6, 7, 6], jewel), 20)
    .rect(6, 13, 1, 7, jewel.base);
  const cap = turned([12, 12, 12], metal);
  return stage()
    .drawCentered(glass.outlined(SILVER.ink), 8)
    .drawPair(plate(repeat(1, 26), metal), 6, 8)
    .drawCentered(bead(4, jewel), 1)
    .drawCentered(cap, 4)
    .drawCentered(cap, 35);
};
