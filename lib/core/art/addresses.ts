import type { Rarity } from "@/lib/platform/base/rarity";

// Pictures that reveal nothing have fixed addresses, which the browser can work out.

export const backAddress = (rarity: Rarity | null): string =>
  rarity ? `/art/back-${rarity.toLowerCase()}.png` : "/art/back.png";

export const avatarAddress = (uuid: string): string => `/art/avatar-${uuid}.png`;

export const ICON_ADDRESSES = {
  logo: "/art/logo.png",
  dust: "/art/dust.png",
  money: "/art/money.png",
};
