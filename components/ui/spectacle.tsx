import type { CSSProperties } from "react";

const SPARKS = 36;

/** Spreads whole numbers evenly over 0 to 1, with no pattern that the eye can see. */
const scatter = (index: number, step: number) => ((index * step) % 1).toFixed(2);

/** Fills its positioned parent with a flash, turning rays and confetti, in gold or in a rainbow. */
export function Spectacle({ isRainbow }: { isRainbow: boolean }) {
  return (
    <div aria-hidden className="spectacle" data-rainbow={isRainbow || undefined}>
      {Array.from({ length: SPARKS }, (_, index) => {
        const style = { "--across": scatter(index, 0.618), "--luck": scatter(index, 0.755) };
        return <i key={index} style={style as CSSProperties} />;
      })}
    </div>
  );
}
