import { readFile } from "node:fs/promises";
import path from "node:path";
import { ImageResponse } from "next/og";
import { drawAvatar } from "@/lib/core/art/draw/avatar";
import type { Picture } from "@/lib/core/art/pictures";
import { toPng } from "@/lib/core/art/png";
import { renderPicture } from "@/lib/core/art/render-picture";
import type { Db } from "@/lib/platform/db/database";
import { PREVIEW_SIZE } from "./open-binder";

export interface Preview {
  uuid: string;
  title: string;
  caption: string;
  percent: number;
  cards: Picture[];
}

const FONT = "@fontsource/nunito/files/nunito-latin-800-normal.woff";
const CARD_ZOOM = 4;

const dataUrl = (png: Buffer) => `data:image/png;base64,${png.toString("base64")}`;

/**
 * Drops characters that the font lacks, or the renderer would fetch them from an outside service.
 */
const latinOnly = (text: string) => text.replace(/[^\x20-\x7e\xa0-\xffœŒ’]/gu, "");

export async function renderPreview(db: Db, { uuid, title, caption, percent, cards }: Preview) {
  // `createRequire` is not imported, because webpack would then try to bundle what it resolves.
  const { createRequire } = process.getBuiltinModule("node:module");
  const packages = createRequire(path.join(process.cwd(), "package.json"));
  const font = await readFile(packages.resolve(FONT));
  const avatar = dataUrl(await toPng(drawAvatar(uuid), 12));
  const arts = await Promise.all(
    cards.map(async (card) => dataUrl(await toPng(await renderPicture(db, card, CARD_ZOOM)))),
  );
  const picture = (
    <div
      tw="flex h-full w-full p-5"
      style={{ background: "linear-gradient(160deg, #5c3822, #2b1a10)" }}
    >
      <div tw="flex flex-1 flex-col justify-between rounded-3xl border-4 border-dashed border-[#b98d5a] p-12 text-[#f8eedb]">
        <div tw="flex items-center">
          <img src={avatar} alt="" tw="mr-8 rounded-lg" width={96} height={96} />
          <div tw="flex flex-col">
            <div tw="text-6xl">{latinOnly(title)}</div>
            <div tw="mt-2 text-4xl text-[#f5c04a]">{latinOnly(caption).slice(0, 52)}</div>
          </div>
        </div>
        <div tw="flex justify-between">
          {arts.map((art, index) => (
            <img key={index} src={art} alt="" width={44 * CARD_ZOOM} height={60 * CARD_ZOOM} />
          ))}
        </div>
        <div tw="flex h-7 rounded-full bg-[#150e0a] p-1">
          <div tw="rounded-full bg-[#f5c04a]" style={{ width: `${percent}%` }} />
        </div>
      </div>
    </div>
  );
  return new ImageResponse(picture, {
    ...PREVIEW_SIZE,
    fonts: [{ name: "Nunito", data: font }],
  }).arrayBuffer();
}
