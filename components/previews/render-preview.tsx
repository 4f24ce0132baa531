import { readFile } from "node:fs/promises";
import path from "node:path";
import { ImageResponse } from "next/og";
import { drawAvatar } from "@/lib/core/art/draw/avatar";
import { toPng } from "@/lib/core/art/png";
import { renderPicture } from "@/lib/core/art/render-picture";
import type { Db } from "@/lib/platform/db/database";
import { PREVIEW_SIZE, type Preview } from "./preview";
import { rowOfCards, singleCard, ZOOMS } from "./preview-layouts";

const FONT = "@fontsource/nunito/files/nunito-latin-800-normal.woff";

const dataUrl = (png: Buffer) => `data:image/png;base64,${png.toString("base64")}`;

export async function renderPreview(db: Db, preview: Preview): Promise<ArrayBuffer> {
  // `createRequire` is not imported, because webpack would then try to bundle what it resolves.
  const { createRequire } = process.getBuiltinModule("node:module");
  const packages = createRequire(path.join(process.cwd(), "package.json"));
  const font = await readFile(packages.resolve(FONT));
  const { uuid, cards } = preview;
  const [layout, zoom] = cards.length === 1 ? [singleCard, ZOOMS.single] : [rowOfCards, ZOOMS.row];
  const avatar = uuid && dataUrl(await toPng(drawAvatar(uuid), 12));
  const arts = await Promise.all(
    cards.map(async (card) => dataUrl(await toPng(await renderPicture(db, card, zoom)))),
  );
  const picture = (
    <div
      tw="flex h-full w-full p-5"
      style={{ background: "linear-gradient(160deg, #5c3822, #2b1a10)" }}
    >
      <div tw="flex flex-1 rounded-3xl border-4 border-dashed border-[#b98d5a] text-[#f8eedb]">
        {layout({ ...preview, arts, avatar })}
      </div>
    </div>
  );
  return new ImageResponse(picture, {
    ...PREVIEW_SIZE,
    fonts: [{ name: "Nunito", data: font }],
  }).arrayBuffer();
}
