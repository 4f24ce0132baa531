import type { ComponentProps } from "react";
import { accentVariables } from "@/components/branding/theme-props";
import type { Theme } from "@/lib/content/catalog/schema/branding";

type Props = ComponentProps<"div"> & { theme: Theme; accent?: string };

/** A patch of page in a theme and an accent of its own, whatever the site's are. */
export function Themed({ theme, accent, ...div }: Props) {
  const style = { ...accentVariables(accent, theme), background: "var(--ground)" };
  return <div data-theme={theme.toLowerCase()} style={style} {...div} />;
}
