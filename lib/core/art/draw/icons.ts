import { ramp } from "./color";
import { GOLD, RARITY_RAMPS } from "./materials";
import type { Pixmap } from "./pixmap";
import { shaded } from "./shapes";

const LEATHER = ramp(0x2a120a, 0x5a2814, 0x7e3c1c, 0xa05428, 0xc47a40, 0xf0dcb0);

const DUST = `
  ............4...
  ...4........5...
  ..454.....45554.
  ...4........5...
  .......11...4...
  ......1541......
  .....154431.....
  ....14443331..4.
  .4..14534321....
  ...1444333521...
  ..144343332221..
  .14543335322321.
  1443334332232221
  1333533222222521
  .11222222222211.
  ...1111111111...`;

const COIN = `
  .....111111.....
  ...1155554411...
  ..155422224431..
  .15422333333431.
  .15233354333331.
  1542335544333421
  1523355544433421
  1523555544443421
  1423444422221421
  1423344422213421
  1442334422133321
  .14333342133421.
  .13343333334221.
  ..132444443221..
  ...1122222211...
  .....111111.....`;

const LOGO = `
  ..000000000000..
  .02214444444440.
  .022133333333320
  0fe213bbbbbb3320
  0dc21bffffeeb320
  .0221bfddddcb320
  .0221bfdffdcb000
  .0221beffffcbfe0
  .0221bedffdcbdc0
  .0221beddddcb000
  0fe21bedccccb320
  0dc213bbbbbb3320
  .022122222222220
  .02155555555550.
  .011111111111110
  ..0000000000000.`;

export const drawDust = (): Pixmap => shaded(DUST, RARITY_RAMPS.EPIC);

export const drawCoin = (): Pixmap => shaded(COIN, GOLD);

export const drawLogo = (): Pixmap => shaded(LOGO, LEATHER, GOLD);
