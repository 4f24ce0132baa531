import { lookOf } from "./item-look";
import { SHAPES } from "./shapes";

const SIDE = 12;
export const VIEW_BOX = `-1 -1 ${SIDE + 2} ${SIDE + 2}`;

function pathOf(rows: string[], inks: RegExp): string {
  const top = Math.floor((SIDE - rows.length) / 2);
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(inks)].map(
        ({ index, 0: { length } }) => `M${index} ${top + y}h${length}v1h-${length}z`,
      ),
    )
    .join("");
}

/** The SVG paths of an item's picture, in drawing order. The outline comes first. */
export function layersOf(id: string): { d: string; fill: string; stroke?: string }[] {
  const { shape, color, second = "#1a0c2273" } = lookOf(id);
  const rows = SHAPES[shape].split(" ");
  const whole = pathOf(rows, /[^.]+/g);
  return [
    { d: whole, fill: "none", stroke: "#120b07" },
    { d: whole, fill: color },
    { d: pathOf(rows, /l+/g), fill: "#ffffff4d" },
    { d: pathOf(rows, /d+/g), fill: "#1a0c2259" },
    { d: pathOf(rows, /b+/g), fill: second },
    { d: pathOf(rows, /w+/g), fill: "#fffaf0" },
  ];
}

export function drawItem(id: string): string {
  const paths = layersOf(id).map(
    ({ d, fill, stroke = "none" }) => `<path d="${d}" fill="${fill}" stroke="${stroke}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${VIEW_BOX}" shape-rendering="crispEdges">${paths.join("")}</svg>`;
}
