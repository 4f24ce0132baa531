import { mix, SHADOW, WHITE } from "./color";
import type { Pixmap } from "./pixmap";
import { Random } from "./random";
import { grid } from "./shapes";

const SKINS = [0xffdcbc, 0xf4c49c, 0xe2aa7c, 0xc88c5e, 0xb07850, 0x986444] as const;
const HAIR_COLORS = [
  0x403c52, 0x603820, 0x6e4022, 0x8c5426, 0xc4561f, 0xe8bc48, 0xd4d6de, 0x3f6ed0, 0xd85c9c,
] as const;
const EYE_COLORS = [0x2f5cc0, 0x24783e, 0x4a2814, 0x5c3ca8, 0x282838] as const;
const HAT_COLORS = [0xd0403c, 0x2f9c68, 0x3c7cd8, 0xf0a828, 0x8c54d0] as const;

/** In these grids h is hair, l its highlight, d its shadow, c a hat and b the hat's brim. */
const HAIRSTYLES = [
  "hllhhhhh hhhhhhhd h......d",
  "hhllhhhh hlhhhhhd hhhh...d h.......",
  "hllhhllh hhhhhhhh hh....hh h......h h......h h......h d......d dd....dd",
  "hlhhlhhh hhhhhhhh h.hh.h.d",
  "hllhhhhh hhhhhhhh hhhhh.hh h......h h......h d......d",
  "cccccccc bbbbbbbb hh....hh h......h",
  "hhllhhhh hhhhhhhd h......d h......d h......d h......d hh....hd hhh..hdd",
  "hllhhhhh cccccccc h......d h......d",
] as const;

const BROW_AND_EYES = "ssssssss ssssssss ssssssss ssssssss swessews";
const SMILES = [
  "srssssrs sssmmsss nssssssn",
  "ssssssss ssmssmss nssmmssn",
  "srssssrs ssnmmnss nssssssn",
] as const;

export function drawAvatar(seed: string): Pixmap {
  const random = new Random(`avatar:${seed}`);
  const skin = random.pick(SKINS);
  const hair = random.pick(HAIR_COLORS);
  const hat = random.pick(HAT_COLORS);
  const face = grid(`${BROW_AND_EYES} ${random.pick(SMILES)}`, {
    s: skin,
    n: mix(skin, 0x7a3c28, 0.22),
    r: mix(skin, 0xf05a5a, 0.3),
    w: WHITE,
    e: random.pick(EYE_COLORS),
    m: mix(skin, 0x581c18, 0.58),
  });
  return face.draw(
    grid(random.pick(HAIRSTYLES), {
      h: hair,
      l: mix(hair, WHITE, 0.2),
      d: mix(hair, SHADOW, 0.22),
      c: hat,
      b: mix(hat, SHADOW, 0.3),
    }),
  );
}
