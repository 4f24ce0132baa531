import { readFile } from "node:fs/promises";
import path from "node:path";
import { ImageResponse } from "next/og";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import { liveCatalog } from "@/lib/content/config/versions";
import { artFile } from "@/lib/core/art/art-file";
import { encodeIcon } from "@/lib/core/art/brand-pictures";
import { drawAvatar } from "@/lib/core/art/draw/avatar";
import { toPng } from "@/lib/core/art/png";
import { renderPicture } from "@/lib/core/art/render-picture";
import type { Db } from "@/lib/platform/db/database";
import { PREVIEW_SIZE, type BrandedPreview } from "./preview";
import { rowOfCards, singleCard, ZOOMS } from "./preview-layouts";

const FONT = "@fontsource/nunito/files/nunito-latin-800-normal.woff";

const LEATHERS = { DARK: "#5c3822, #2b1a10", LIGHT: "#faefd8, #e6c594" };

const dataUrl = (png: Buffer) => `data:image/png;base64,${png.toString("base64")}`;

async function squareOf(db: Db, address: string): Promise<string> {
  const file = await artFile(db, await liveCatalog(db), path.basename(address));
  if (!file) throw new Error(`There is no picture at ${address}.`);
  return `data:${file.type};base64,${file.bytes.toString("base64")}`;
}

export async function renderPreview(db: Db, preview: BrandedPreview): Promise<ArrayBuffer> {
  // `createRequire` is not imported, because webpack would then try to bundle what it resolves.
  const { createRequire } = process.getBuiltinModule("node:module");
  const packages = createRequire(path.join(process.cwd(), "package.json"));
  const font = await readFile(packages.resolve(FONT));
  const { uuid, cards, square, look } = preview;
  const { ink, thread } = PALETTES[look.theme];
  const icon = look.icon && dataUrl((await encodeIcon(db, look.icon, "small", look.theme)).bytes);
  const [layout, zoom] =
    cards.length === 1 || square ? [singleCard, ZOOMS.single] : [rowOfCards, ZOOMS.row];
  const avatar = uuid && dataUrl(await toPng(drawAvatar(uuid), 12));
  const arts = await Promise.all(
    cards.map(async (card) => dataUrl(await toPng(await renderPicture(db, card, zoom)))),
  );
  if (square) arts.push(await squareOf(db, square));
  const picture = (
    <div
      tw="flex h-full w-full p-5"
      style={{ background: `linear-gradient(160deg, ${LEATHERS[look.theme]})` }}
    >
      <div
        tw="flex flex-1 rounded-3xl border-4 border-dashed"
        style={{ borderColor: thread, color: ink }}
      >
        {layout({ ...preview, arts, avatar, icon })}
      </div>
    </div>
  );
  return new ImageResponse(picture, {
    ...PREVIEW_SIZE,
    fonts: [{ name: "Nunito", data: font }],
  }).arrayBuffer();
}
