import type { Cell } from "../world/grid";

const FOLDER = "/skyblock/pictures";

export type PictureSize = "large" | "small";

/** In pixels. An island's picture has these proportions whatever its shape. */
export const PICTURE_SIZES = {
  large: { width: 960, height: 720 },
  small: { width: 400, height: 300 },
} as const satisfies Record<PictureSize, object>;

export const STARTER_VERSION = "starter";

export interface Pictured {
  id: number;
  pictureHash: string | null;
}

/** Until an island's first scan, its picture is that of the starter island. */
export const islandAddress = ({ id, pictureHash }: Pictured, size: PictureSize): string =>
  `${FOLDER}/${pictureHash ? `island_${id}` : "starter"}_${size}.webp?v=${pictureHash ?? STARTER_VERSION}`;

export const bridgeAddress = ({ id, pictureHash }: Pictured): string =>
  `${FOLDER}/bridge_${id}.png?v=${pictureHash}`;

export const sheetAddress = ({ column, row, version }: Cell & { version: string }): string =>
  `${FOLDER}/sheet_${column}_${row}.png?v=${version}`;
