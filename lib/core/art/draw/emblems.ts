import type { Backdrop } from "./backdrop";
import { hueRamp, ramp, type Ramp } from "./color";
import { GOLD, PAPER } from "./materials";
import type { Pixmap } from "./pixmap";
import { shaded } from "./shapes";

const LEAF = `
  ...........44455
  .......444445543
  .....44444445332
  ....444544453332
  ...4444544533332
  ..4454454533332.
  ..4454455555332.
  .44454453333322.
  .4445453333332..
  .4445555553322..
  .444533333322...
  ..4533333222....
  ..53222222......
  .53.............
  53..............`;

const MOON = `
  .....5554.......
  ...55443........
  ..54443.....f...
  .54443......f...
  .54343....ffffe.
  544443......e...
  544443......e...
  544443..........
  5434443.........
  44444443.......4
  444444443....443
  .44433444444443.
  .44433444434432.
  ..344444444332..
  ...3333333322...
  .....222222.....`;

const WAVE = `
  ......fffff.....
  ....fffffffff...
  ...ff4444fffff..
  ..f4443333f.fff.
  ..4433322....f.f
  .f433322.....f..
  .443432.........
  .434332.........
  4434332........f
  43343332......f4
  433343333...ff43
  3333344333444432
  .23333344443332.
  ..222333333222..
  ....22222222....`;

const FLAME = `
  ......4.......
  ......43......
  ......433.....
  .....4433.....
  ....44333..4..
  .4..433d3..43.
  .43443dd33433.
  44333dde333332
  4333ddeed33332
  433ddeeedd3d32
  43ddeeffeddd32
  43deeffffeed32
  33deffffffed22
  .3deffffffed2.
  ..3deffffed2..
  ....deeeed....`;

const EYE = `
  ......555544......
  ....5544cccc443...
  ..5544ceeddcc443..
  .5544cefeaadcc443.
  55444ceedaaddc4433
  54444cdddaaddc4432
  44444cdddaadec4332
  .3444ccddaaeec332.
  ..3344ccdeeec332..
  ....333ccccc22....
  ......222222......`;

const PUMPKIN = `
  ........cc........
  ........cb........
  ...4443.cb.4332...
  .4454434444343332.
  .4544344443334332.
  44440344443303332.
  4440f0444330f03322
  440fff04330fff0322
  443444340033332322
  443434444333332322
  430f00f0ff0f00f022
  3330ffffffffff0222
  .3330ff0ff0ff0222.
  .3323003003002222.
  ...222.2222.222...`;

const FIRE = ramp(0x3a0c10, 0x8c1c14, 0xd03c18, 0xf2681e, 0xff9a3c, 0xffd890);
const FOAM = ramp(0x0c2448, 0x14508c, 0x1f7cc0, 0x38aee6, 0x86e0f8, 0xffffff);
const MOONLIGHT = ramp(0x1a1c3c, 0x7c7448, 0xc4ac62, 0xe8d488, 0xfff2b8, 0xffffff);
const LEAF_GREEN = hueRamp(110, 0.6);

const EMBLEMS: Record<Backdrop, [art: string, material: Ramp, accent: Ramp]> = {
  meadow: [LEAF, LEAF_GREEN, LEAF_GREEN],
  night: [MOON, MOONLIGHT, MOONLIGHT],
  ocean: [WAVE, FOAM, FOAM],
  nether: [FLAME, FIRE, GOLD],
  end: [EYE, PAPER, hueRamp(160, 0.7)],
  halloween: [PUMPKIN, FIRE, { ...LEAF_GREEN, glint: GOLD.light }],
};

export const drawEmblem = (theme: Backdrop): Pixmap => shaded(...EMBLEMS[theme]);
