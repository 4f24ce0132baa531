import { shadesOf } from "@/lib/content/catalog/look/accent";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import type { BrandedPreview } from "./preview";

/** A preview whose pictures have been drawn, as data URLs. */
export type Drawn = BrandedPreview & {
  arts: string[];
  avatar: string | undefined;
  icon: string | undefined;
};

export const ZOOMS = { single: 8, row: 4 };

/** As in app/styles/cards.css. */
const RARITY_COLORS = {
  COMMON: "silver",
  RARE: "blue",
  EPIC: "violet",
  LEGENDARY: "legendary",
} as const;

/**
 * Drops characters that the font lacks, or the renderer would fetch them from an outside service.
 */
const latinOnly = (text: string) => text.replace(/[^\x20-\x7e\xa0-\xffœŒ’“”…]/gu, "");

const line = (text: string, fontSize: number, style: object = {}) => (
  <div style={{ display: "block", lineClamp: 1, wordBreak: "break-all", fontSize, ...style }}>
    {latinOnly(text)}
  </div>
);

const wrapped = (lines: number) => ({ lineClamp: lines, wordBreak: "break-word" });

const card = (art: string | undefined, zoom: number, key?: number) => (
  <img key={key} src={art} alt="" width={44 * zoom} height={60 * zoom} />
);

export function singleCard({
  title,
  caption,
  note,
  rarity,
  square,
  arts,
  avatar,
  icon,
  look,
}: Drawn) {
  const palette = PALETTES[look.theme];
  const accent = shadesOf(look.accent, look.theme);
  const color = rarity ? palette[RARITY_COLORS[rarity]] : accent.text;
  const glow = rarity ? PALETTES.DARK[RARITY_COLORS[rarity]] : accent.fill;
  return (
    <div tw="flex flex-1 items-center px-16">
      <div tw="flex rounded-3xl" style={{ boxShadow: `0 0 48px ${glow}` }}>
        {square ? (
          <img src={arts[0]} alt="" tw="m-3" width={324} height={324} />
        ) : (
          card(arts[0], ZOOMS.single)
        )}
      </div>
      <div tw="ml-16 flex w-[608px] flex-col">
        {line(title, title.length > 24 ? 60 : 80, { ...wrapped(3), lineHeight: 1.1 })}
        {line(caption, 40, { ...wrapped(2), color, marginTop: 16 })}
        <div tw="mt-12 flex items-center">
          {avatar && <img src={avatar} alt="" tw="mr-5 rounded-md" width={64} height={64} />}
          {line(note ?? "", 34, { ...wrapped(2), color: palette.muted, flex: 1 })}
        </div>
      </div>
      {icon && <img src={icon} alt="" tw="absolute top-6 right-6" width={88} height={88} />}
    </div>
  );
}

export function rowOfCards({ title, caption, percent, arts, avatar, icon, look }: Drawn) {
  const accent = shadesOf(look.accent, look.theme);
  return (
    <div tw="flex flex-1 flex-col justify-around px-12 py-6">
      <div tw="flex items-center">
        {avatar && <img src={avatar} alt="" tw="mr-8 rounded-lg" width={96} height={96} />}
        <div tw="flex flex-1 flex-col">
          {line(title, title.length > 20 ? 56 : 72)}
          {line(caption, 36, { color: accent.text })}
        </div>
        {icon && <img src={icon} alt="" tw="ml-8" width={128} height={128} />}
      </div>
      <div tw="flex justify-between">{arts.map((art, index) => card(art, ZOOMS.row, index))}</div>
      {percent !== undefined && (
        <div tw="flex h-7 rounded-full p-1" style={{ background: PALETTES[look.theme].night }}>
          <div tw="rounded-full" style={{ width: `${percent}%`, background: accent.fill }} />
        </div>
      )}
    </div>
  );
}
