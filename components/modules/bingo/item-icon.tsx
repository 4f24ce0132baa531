import { lookOf } from "./item-look";
import { SHAPES } from "./shapes";

const SIDE = 12;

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

export function ItemIcon({ id, className = "" }: { id: string; className?: string }) {
  const { shape, color, second } = lookOf(id);
  const rows = SHAPES[shape].split(" ");
  return (
    <svg aria-hidden viewBox="-1 -1 14 14" shapeRendering="crispEdges" className={className}>
      <path d={pathOf(rows, /[^.]+/g)} fill={color} stroke="#120b07" paintOrder="stroke" />
      <path d={pathOf(rows, /l+/g)} fill="#fff" opacity={0.3} />
      <path d={pathOf(rows, /d+/g)} fill="#1a0c22" opacity={0.35} />
      <path d={pathOf(rows, /b+/g)} fill={second ?? "#1a0c2273"} />
      <path d={pathOf(rows, /w+/g)} fill="#fffaf0" />
    </svg>
  );
}
