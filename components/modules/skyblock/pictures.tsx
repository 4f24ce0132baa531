import type { ComponentProps } from "react";
import {
  bridgeAddress,
  islandAddress,
  PICTURE_SIZES,
  type Pictured,
  type PictureSize,
} from "@/lib/modules/skyblock/map/addresses";
import { faultOf, type Judged } from "@/lib/modules/skyblock/map/fault";
import { loadSurface } from "@/lib/modules/skyblock/map/surfaces";
import { pageContext } from "@/module-kit/pages";

type IslandProps = Pick<ComponentProps<"img">, "className" | "alt"> & {
  island: Pictured;
  size?: PictureSize;
};

/** An island's real blocks in perspective, on a transparent background. */
export function IslandPicture({ island, size = "large", alt = "", className }: IslandProps) {
  return (
    <img
      src={islandAddress(island, size)}
      {...PICTURE_SIZES[size]}
      loading={size === "small" ? "lazy" : undefined}
      alt={alt}
      className={className}
    />
  );
}

const CLOSE_UP_BLOCKS = 25;
const MARGIN_BLOCKS = 2;

/** A bridge from above, turned to run across the page. A small screen also gets a close-up of its fault. */
export async function BridgePicture({ bridge }: { bridge: Pictured & Judged }) {
  const { db, t } = await pageContext();
  const surface = await loadSurface(db, { kind: "bridge", id: bridge.id });
  if (!surface) return null;
  const { minX, minZ, width, depth } = surface;
  const isTurned = depth > width;
  const [start, length, edge, breadth] = isTurned
    ? [minZ, depth, -minX - width, width]
    : [minX, width, minZ, depth];
  const fault = faultOf(bridge);

  const view = (from: number, blocks: number, label: string) => (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${from} ${edge - MARGIN_BLOCKS} ${blocks} ${breadth + 2 * MARGIN_BLOCKS}`}
      className="sky-strip"
    >
      <g transform={isTurned ? "rotate(-90)" : undefined}>
        <image href={bridgeAddress(bridge)} x={minX} y={minZ} width={width} height={depth} />
        {fault && <rect x={fault.at.x} y={fault.at.z} width={1} height={1} />}
        {fault && <circle cx={fault.at.x + 0.5} cy={fault.at.z + 0.5} r={3.5} />}
      </g>
    </svg>
  );

  return (
    <div className="grid gap-3">
      <figure className="grid gap-1">
        {view(start, length, t("skyblock.map.fromAbove"))}
        <figcaption className="flex justify-between text-xs text-muted">
          <span>← {t(`skyblock.sides.${isTurned ? "north" : "west"}`)}</span>
          <span>{t(`skyblock.sides.${isTurned ? "south" : "east"}`)} →</span>
        </figcaption>
      </figure>
      {fault && (
        <div className="mx-auto w-full max-w-md md:hidden">
          {view(
            fault.at[isTurned ? "z" : "x"] + 0.5 - CLOSE_UP_BLOCKS / 2,
            CLOSE_UP_BLOCKS,
            t("skyblock.map.closeUp"),
          )}
        </div>
      )}
    </div>
  );
}
