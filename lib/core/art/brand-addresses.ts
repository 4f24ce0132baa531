import { imageHashOf } from "@/lib/content/catalog/art-reference";
import type { Branding } from "@/lib/content/catalog/schema/branding";

// These addresses hold the upload's hash, so no browser or chat app keeps an old picture.

/**
 * Each use of the site's icon, with its side in pixels. A phone puts no background behind a
 * maskable or an Apple icon, and cuts its corners: the picture then takes only `share` of the side.
 */
export const ICON_USES = {
  tab: { size: 64, share: undefined },
  small: { size: 192, share: undefined },
  large: { size: 512, share: undefined },
  maskable: { size: 512, share: 0.6 },
  apple: { size: 180, share: 0.8 },
};

export type IconUse = keyof typeof ICON_USES;

type Pictures = Pick<Branding, "logo" | "icon">;

// If the owner has uploaded only one of the two pictures, it stands in for the other.
export const logoOf = ({ logo, icon }: Pictures) => logo ?? icon;
export const iconOf = ({ logo, icon }: Pictures) => icon ?? logo;

export function logoAddress(web: Pictures): string | undefined {
  const art = logoOf(web);
  return art && `/art/logo-${imageHashOf(art)}.webp`;
}

export function iconAddress(web: Pictures & Pick<Branding, "theme">, use: IconUse) {
  const art = iconOf(web);
  const ground = ICON_USES[use].share ? `-${web.theme.toLowerCase()}` : "";
  return art && `/art/icon-${imageHashOf(art)}-${use}${ground}.png`;
}
