import { addCharge } from "../charges";
import { PAPER, SILVER, STONE, WOOD } from "../materials";
import { Pixmap } from "../pixmap";
import { bevel, profile, shaded } from "../shapes";
import { bead, pedestal, plate, repeat, stage, turned, type RelicFamily } from "./kit";

type Division = (dx: number, y: number) => boolean;

const DIVISIONS: [Division, ...Division[]] = [
  (dx) => dx > 0,
  (dx, y) => dx > 0 !== y > 10,
  (dx, y) => y > 9 + Math.abs(dx),
  (dx) => Math.abs(dx) > 4,
];

const SHIELD = [...repeat(13, 17), 12, 12, 12, 11, 11, 10, 9, 8, 7, 6, 4, 2];
const SHIELD_FIELD = [...repeat(11, 15), 10, 10, 10, 9, 9, 8, 7, 6, 4, 2];

export const shield: RelicFamily = ({ random, metal, jewel }) => {
  const isDarker = random.pick(DIVISIONS);
  const field = profile(SHIELD_FIELD).recolor((_, x, y) => {
    if (y === 0 || x === 0) return jewel.dark;
    return isDarker(x - 10.5, y) ? jewel.shade : jewel.base;
  });
  const relic = pedestal().drawCentered(plate(SHIELD, metal), 4).drawCentered(field, 7);
  return addCharge(relic, 17, random, metal);
};

export const tome: RelicFamily = ({ random, metal, jewel }) => {
  const corner = shaded("5443 443. 43.. 3...", metal);
  const cover = bevel(profile(repeat(10, 24)), jewel).rect(2, 2, 16, 20, jewel.shade);
  cover.drawPair(corner, 0, 0).drawPair(corner.upsideDown(), 0, 20);
  addCharge(cover, 12, random, metal);
  const book = new Pixmap(24, 28)
    .rect(0, 1, 24, 27, jewel.dark)
    .rect(3, 24, 20, 3, PAPER.base)
    .rect(3, 25, 20, 1, PAPER.shade)
    .rect(0, 0, 3, 24, jewel.shade)
    .draw(cover, 4, 0)
    .rect(17, 24, 2, 4, 0xd23c46);
  for (const y of [3, 11, 19]) book.draw(shaded("543 322", metal), 0, y);
  return pedestal().drawCentered(book.outlined(jewel.ink), 4);
};

const QUILLON = `
  54.......
  443......
  .44444444
  ..3333332`;

export const sword: RelicFamily = ({ random, metal, jewel }) => {
  const steel = random.pick([SILVER, jewel]);
  const blade = shaded("544232 ".repeat(20), steel).outlined(steel.ink);
  const boulder = plate([5, 8, 9, 10, 10, 11, 12, 12, 12], STONE);
  boulder.draw(shaded("1... .1.. .11. ...1", STONE), 14, 2).rect(6, 3, 3, 1, STONE.light);
  return stage()
    .drawCentered(blade, 13)
    .drawCentered(shaded("43 21 ".repeat(4), WOOD).outlined(WOOD.ink), 3)
    .drawCentered(bead(4, metal), 0)
    .drawPair(shaded(QUILLON, metal).outlined(metal.ink), 7, 8)
    .drawCentered(bead(4, jewel), 9)
    .drawCentered(boulder, 30)
    .draw(turned([2, 3, 4, 4], STONE), 1, 35)
    .draw(turned([2, 3, 3], STONE), 27, 36);
};
