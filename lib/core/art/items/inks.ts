import { mix, SHADOW, type Color } from "../draw/color";

// A drawing is rows of letters, with a space between rows. Each letter is a pixel, and a dot is none.
//
//   h l a d e   the item's own colour, from its highlight to its deepest shade
//   B b c       its second colour: light, plain and dark
//
// The other letters are the same colour in every item.
const FIXED_INKS = {
  w: 0xfffaf0, // White.
  k: 0x2a2233, // Black.
  S: 0xc9cfd9, // Steel, light and dark.
  s: 0x727887,
  T: 0xb98546, // Wood.
  t: 0x7a4f28,
  G: 0x74c24e, // Leaves.
  g: 0x3b8a3e,
  P: 0xf3e8cb, // Paper and bone.
  p: 0xcdb98f,
  i: 0xcfe9f5, // Glass.
  r: 0xe0392f,
  o: 0xf58a24,
  y: 0xffd84a,
  u: 0x4a8fe8,
};

const LIGHT: Color = 0xfffbe8;

export const lighter = (color: Color, amount: number): Color => mix(color, LIGHT, amount);
export const darker = (color: Color, amount: number): Color => mix(color, SHADOW, amount);

export type Inks = Record<string, Color | undefined>;

export const inksOf = (main: Color, second: Color = darker(main, 0.38)): Inks => ({
  ...FIXED_INKS,
  h: lighter(main, 0.62),
  l: lighter(main, 0.26),
  a: main,
  d: darker(main, 0.22),
  e: darker(main, 0.48),
  B: lighter(second, 0.3),
  b: second,
  c: darker(second, 0.28),
});
