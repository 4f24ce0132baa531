import type { CSSProperties } from "react";
import { tameText } from "@/lib/modules/goods/display/tame-text";
import type { LookRun } from "@/lib/modules/goods/stack/look";
import { legibleOn } from "@/module-kit/shared";

/** The lightest part of a tooltip's background: see tooltip.css. */
const GROUND = "#1f0f2e";

/** The colour goes in a variable, since the light theme dims any `color` that a `style` sets. */
function styleOf({ color, bold, italic, underlined, strikethrough }: LookRun) {
  const lines = [underlined && "underline", strikethrough && "line-through"].filter(Boolean);
  return {
    ...(color && { "--run": legibleOn(GROUND, color) }),
    ...(bold && { fontWeight: 800 }),
    ...(italic && { fontStyle: "italic" }),
    ...(lines.length > 0 && { textDecoration: lines.join(" ") }),
  } as CSSProperties;
}

/**
 * A name or a line of lore. A colour that would be too dark is lightened, and scrambled text is
 * left readable, so that a seller can hide nothing in it.
 */
export function PlayerText({ runs }: { runs: readonly LookRun[] }) {
  return (
    <bdi>
      {runs.map((run, index) => (
        <span key={index} style={styleOf(run)}>
          {tameText(run.text)}
        </span>
      ))}
    </bdi>
  );
}
