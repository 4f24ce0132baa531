import { mixColors, toHex, toRgb } from "@/lib/contracts/minecraft/text/colors";
import { contrast, WCAG_AA_CONTRAST } from "@/lib/contracts/minecraft/text/legible";
import type { Theme } from "../schema/branding";
import { DEFAULT_ACCENT, PALETTES } from "./palettes";

/** The shades of an accent colour in one theme. */
export interface Shades {
  /** Links, focus rings and marks. */
  text: string;
  /** A main button's background, at rest and under the pointer. */
  fill: string;
  hover: string;
  /** That button's border and text. */
  edge: string;
  label: string;
  /** Where a progress bar starts, on its way to `fill`. */
  deep: string;
}

const [BLACK, WHITE] = ["#000000", "#ffffff"];
const STEPS = 100;

/** What WCAG asks of the outline of a control. */
const OUTLINE_CONTRAST = 3;

const GOLD = { fill: DEFAULT_ACCENT, hover: "#ffd878", deep: "#d98f2b", label: "#150e0a" };
const DEFAULT_SHADES: Record<Theme, Shades> = {
  DARK: { ...GOLD, text: DEFAULT_ACCENT, edge: DEFAULT_ACCENT },
  LIGHT: { ...GOLD, text: "#804500", edge: "#946410" },
};

const darken = (color: string, share: number) => mixColors(color, BLACK, share);

/** Goes to the colour's brightest form before adding any white, which would wash it out. */
function lighten(color: string, share: number): string {
  const channels = toRgb(color);
  const highest = Math.max(...channels);
  const brightest = highest
    ? toHex(channels.map((one) => Math.round((one * 255) / highest)))
    : WHITE;
  return share < 0.5
    ? mixColors(color, brightest, share * 2)
    : mixColors(brightest, WHITE, share * 2 - 1);
}

/** Shifts a colour no further than it takes to reach this contrast with `other`. */
function reach(color: string, shift: typeof darken, ratio: number, other: string): string {
  for (let step = 0; step < STEPS; step++) {
    const shade = shift(color, step / STEPS);
    if (contrast(shade, other) >= ratio) return shade;
  }
  return shift(color, 1);
}

/** Shades that keep the accent's hue and meet WCAG AA, whatever the accent is. */
export function shadesOf(accent: string | undefined, theme: Theme): Shades {
  if (!accent) return DEFAULT_SHADES[theme];
  const { leather, panel } = PALETTES[theme];
  const standOut = theme === "DARK" ? lighten : darken;
  // A dark button would vanish in the dark theme. A pale one on parchment still has its border.
  const seen = theme === "DARK" ? reach(accent, lighten, OUTLINE_CONTRAST, panel) : accent;
  // White reads better than black on a middle tone, even if the tone must be darkened a little.
  const takesWhite = contrast(seen, WHITE) >= 3.2;
  const [label, awayFromLabel] = takesWhite ? [WHITE, darken] : [GOLD.label, lighten];
  const fill = reach(seen, awayFromLabel, WCAG_AA_CONTRAST, label);
  return {
    text: reach(accent, standOut, WCAG_AA_CONTRAST + 0.1, leather),
    fill,
    hover: mixColors(fill, takesWhite ? BLACK : WHITE, 0.18),
    edge: reach(fill, standOut, OUTLINE_CONTRAST, leather),
    label,
    deep: darken(fill, 0.2),
  };
}

/** A colour as people type it, such as "FF8800" or "#f80", in the form that the config takes. */
export function readColor(typed: string): string | undefined {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}
