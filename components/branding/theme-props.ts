import type { CSSProperties } from "react";
import { shadesOf } from "@/lib/content/catalog/look/accent";
import type { Theme } from "@/lib/content/catalog/schema/branding";

/** The variables through which app/styles/themes.css takes an accent's shades in one theme. */
export const accentVariables = (accent: string | undefined, theme: Theme): CSSProperties =>
  Object.fromEntries(
    Object.entries<string>({ ...shadesOf(accent, theme) }).map(([name, color]) => [
      `--${theme.toLowerCase()}-${name}`,
      color,
    ]),
  );

/** The attributes of `<html>`. A site with the default look needs none. */
export function themeProps({ theme, accent }: { theme: Theme; accent?: string }) {
  const isLight = theme === "LIGHT";
  // The light theme needs the dark shades too, for the parts of it that stay dark.
  const style = {
    ...accentVariables(accent, "DARK"),
    ...(isLight && accentVariables(accent, theme)),
  };
  return { ...(isLight && { "data-theme": "light" }), ...(accent && { style }) };
}
