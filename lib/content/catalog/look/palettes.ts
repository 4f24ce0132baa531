import type { Theme } from "../schema/branding";

/**
 * The colours of app/styles/themes.css, for what is drawn or measured without the style sheet.
 * Of a theme's backgrounds, `leather` is the closest to its text.
 */
export const PALETTES = {
  DARK: {
    night: "#150e0a",
    panel: "#2b1d15",
    leather: "#4a2c1b",
    thread: "#b98d5a",
    ink: "#f8eedb",
    muted: "#cdb89c",
    silver: "#c4c8d2",
    blue: "#7db8ff",
    violet: "#d3a0ff",
    legendary: "#ffcf52",
  },
  LIGHT: {
    night: "#f5ebd7",
    panel: "#fffaf0",
    leather: "#ebcfa2",
    thread: "#80531f",
    ink: "#33200f",
    muted: "#62503d",
    silver: "#515766",
    blue: "#1652b0",
    violet: "#7429bd",
    legendary: "#854900",
  },
} satisfies Record<Theme, Record<string, string>>;

/** The accent of a site that has chosen none. */
export const DEFAULT_ACCENT = "#f5c04a";
