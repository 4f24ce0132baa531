import type { Rarity } from "@/lib/platform/base/rarity";
import { mix, ramp, type Ramp } from "./color";
import { CARD_HEIGHT, CARD_WIDTH, drawSlab, edgeDistance } from "./frame";
import { COPPER, PAPER, RARITY_RAMPS } from "./materials";
import type { Pixmap } from "./pixmap";
import { bevel, disc, embossed, onRay, profile, shaded, silhouette, sphere } from "./shapes";

/** Oxblood, a colour that no rarity uses. */
const NEUTRAL_FIELD = ramp(0x3a101a, 0x6a1e2a, 0x8c2c34, 0xb0443e, 0xd27058, 0xf0b090);

const QUESTION_MARK = `
  ..######..
  .########.
  ###....###
  ###....###
  ......####
  ....#####.
  ...####...
  ...###....
  ..........
  ...###....
  ...###....
  ...###....`;

const STAR = `
  ........54........
  ........54........
  .......5543.......
  .......5543.......
  ......555433......
  555555555433444443
  .3444455543444332.
  ..33344454443322..
  ...333334432222...
  ....3334432222....
  ....4444323322....
  ....4443223332....
  ...444322223332...
  ...44322..22332...
  ..4432......2232..
  ..42..........22..`;

const SCROLL = `
  5444443..43
  44.....43..
  4.54.......
  4.43.43....
  4.....3....
  4..4.......
  3..33......
  .4.........
  .3.........
  4..........
  3..........`;

const FINIAL = `
  .......54.......
  ......5443......
  .43...4332...43.
  4..3...32...4..3
  ...3443..3443...`;

function diamond(material: Ramp): Pixmap {
  const half = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  return profile([...half, ...[...half].reverse()]).recolor((_, x, y) => {
    if (Math.abs(x - 8.5) + Math.abs(y - 8.5) <= 5) {
      return x + y < 16 ? material.light : material.base;
    }
    if (y < 9) return x < 9 ? material.glint : material.light;
    return x < 9 ? material.base : material.shade;
  });
}

function triangle(material: Ramp): Pixmap {
  return profile([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]).recolor((_, x, y) => {
    if (y > 9.5 + Math.abs(x - 7.5) * 0.7) return material.shade;
    if (x < 8) return y < 7 || x === 7 ? material.glint : material.light;
    return material.base;
  });
}

/** Pointed shapes sit higher than the middle to look centred in the ring. */
const SEALS: Record<Rarity, { draw: (material: Ramp) => Pixmap; top: number }> = {
  COMMON: { draw: (material) => sphere(14, material), top: 22 },
  RARE: { draw: diamond, top: 20 },
  EPIC: { draw: triangle, top: 19 },
  LEGENDARY: { draw: (material) => shaded(STAR, material), top: 20 },
};

function addField(back: Pixmap, metal: Ramp, field: Ramp, radiant: boolean): void {
  const pattern = mix(field.dark, field.shade, 0.45);
  const cloth = mix(field.dark, field.ink, 0.3);
  back.recolor((_, x, y) => {
    const depth = edgeDistance(x, y);
    if (depth < 3) return null;
    if (depth === 3) return metal.ink;
    const [dx, dy] = [x - (CARD_WIDTH - 1) / 2, y - (CARD_HEIGHT - 1) / 2];
    const onLattice = (dx + dy) % 6 === 0 || (dx - dy) % 6 === 0;
    return (radiant ? onRay(dx, dy, 14) : onLattice) ? pattern : cloth;
  });
}

/** Draws a card's back. A null rarity gives a neutral back that reveals nothing about the card. */
export function drawBack(rarity: Rarity | null): Pixmap {
  const metal = rarity ? RARITY_RAMPS[rarity] : COPPER;
  const field = rarity ? metal : NEUTRAL_FIELD;
  const back = drawSlab(metal, rarity !== "COMMON");
  addField(back, metal, field, rarity === "EPIC" || rarity === "LEGENDARY");

  const scroll = shaded(SCROLL, metal);
  const finial = shaded(FINIAL, metal);
  back.drawPair(scroll, 5, 5).drawPair(scroll.upsideDown(), 5, CARD_HEIGHT - 5 - scroll.height);
  back.drawCentered(finial, 10).drawCentered(finial.upsideDown(), CARD_HEIGHT - 10 - finial.height);
  back.drawCentered(bevel(disc(28), metal).outlined(field.ink), 15);
  back.drawCentered(disc(24, field.ink), 18);
  back.drawPair(bevel(silhouette(".##. #### #### .##."), metal).outlined(field.ink), 4, 27);

  if (!rarity) return back.drawCentered(embossed(QUESTION_MARK, PAPER), 23);
  const { draw, top } = SEALS[rarity];
  return back.drawCentered(draw(metal).outlined(metal.dark), top);
}
