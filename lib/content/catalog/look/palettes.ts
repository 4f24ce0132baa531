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
    leather: "#e7c898",
    thread: "#80531f",
    ink: "#33200f",
    muted: "#5e4c39",
    silver: "#4d5362",
    blue: "#144eab",
    violet: "#7026b8",
    legendary: "#804500",
  },
} satisfies Record<Theme, Record<string, string>>;

/** The accent of a site that has chosen none. */
export const DEFAULT_ACCENT = "#f5c04a";
