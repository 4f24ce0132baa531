import type { Rarity } from "@/lib/platform/base/rarity";
import type { Preview } from "./preview";

/** A preview whose pictures have been drawn, as data URLs. */
export type Drawn = Preview & { arts: string[]; avatar: string | undefined };

export const ZOOMS = { single: 8, row: 4 };

const GOLD = "#f5c04a";
/** The same colours as in app/styles/cards.css. */
const RARITY_COLORS: Record<Rarity, string> = {
  COMMON: "#c4c8d2",
  RARE: "#7db8ff",
  EPIC: "#d3a0ff",
  LEGENDARY: "#ffcf52",
};

/**
 * Drops characters that the font lacks, or the renderer would fetch them from an outside service.
 */
const latinOnly = (text: string) => text.replace(/[^\x20-\x7e\xa0-\xffœŒ’]/gu, "");

const line = (text: string, fontSize: number, style: object = {}) => (
  <div style={{ display: "block", lineClamp: 1, wordBreak: "break-all", fontSize, ...style }}>
    {latinOnly(text)}
  </div>
);

const wrapped = (lines: number) => ({ lineClamp: lines, wordBreak: "break-word" });

const card = (art: string | undefined, zoom: number, key?: number) => (
  <img key={key} src={art} alt="" width={44 * zoom} height={60 * zoom} />
);

export function singleCard({ title, caption, note, rarity, arts, avatar }: Drawn) {
  const color = rarity ? RARITY_COLORS[rarity] : GOLD;
  return (
    <div tw="flex flex-1 items-center px-16">
      <div tw="flex rounded-3xl" style={{ boxShadow: `0 0 48px ${color}` }}>
        {card(arts[0], ZOOMS.single)}
      </div>
      <div tw="ml-16 flex w-[608px] flex-col">
        {line(title, title.length > 24 ? 60 : 80, { ...wrapped(3), lineHeight: 1.1 })}
        {line(caption, 40, { ...wrapped(2), color, marginTop: 16 })}
        <div tw="mt-12 flex items-center">
          {avatar && <img src={avatar} alt="" tw="mr-5 rounded-md" width={64} height={64} />}
          {line(note ?? "", 34, { ...wrapped(2), color: "#cdb89c", flex: 1 })}
        </div>
      </div>
    </div>
  );
}

export function rowOfCards({ title, caption, percent, arts, avatar }: Drawn) {
  return (
    <div tw="flex flex-1 flex-col justify-around px-12 py-6">
      <div tw="flex items-center">
        {avatar && <img src={avatar} alt="" tw="mr-8 rounded-lg" width={96} height={96} />}
        <div tw="flex flex-1 flex-col">
          {line(title, title.length > 20 ? 56 : 72)}
          {line(caption, 36, { color: GOLD })}
        </div>
      </div>
      <div tw="flex justify-between">{arts.map((art, index) => card(art, ZOOMS.row, index))}</div>
      {percent !== undefined && (
        <div tw="flex h-7 rounded-full bg-[#150e0a] p-1">
          <div tw="rounded-full" style={{ width: `${percent}%`, background: GOLD }} />
        </div>
      )}
    </div>
  );
}
