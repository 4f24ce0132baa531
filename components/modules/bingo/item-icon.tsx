import { layersOf, VIEW_BOX } from "@/lib/modules/bingo/icons/draw";

export function ItemIcon({ id, className = "" }: { id: string; className?: string }) {
  return (
    <svg aria-hidden viewBox={VIEW_BOX} shapeRendering="crispEdges" className={className}>
      {layersOf(id).map((layer, index) => (
        <path key={index} {...layer} />
      ))}
    </svg>
  );
}
