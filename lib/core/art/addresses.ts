import type { Rarity } from "@/lib/platform/base/rarity";

// These pictures give away no card, so they have fixed addresses that the browser can work out.

export const backAddress = (rarity: Rarity | null): string =>
  rarity ? `/art/back-${rarity.toLowerCase()}.png` : "/art/back.png";

export const avatarAddress = (uuid: string): string => `/art/avatar-${uuid}.png`;

export const ICON_ADDRESSES = {
  logo: "/art/logo.png",
  dust: "/art/dust.png",
  money: "/art/money.png",
};
