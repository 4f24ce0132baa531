import type { Manifest } from "@/module-kit/shared";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

export const MANIFEST = {
  id: "goods",
  messages: { en, fr },
  refusals: {
    goods_unreadable: 422,
    goods_too_large: 413,
    goods_too_deep: 422,
    goods_cards: 422,
    goods_banned: 422,
    goods_vault_full: 409,
    goods_daily_limit: 409,
    goods_stopped: 409,
    goods_delivery_open: 409,
    goods_invalid_group: 422,
  },
  operationKinds: {
    goods_doubt: { isExchange: false, isReversible: false, windsDown: true },
    goods_take_back: { isExchange: true, isReversible: false, windsDown: true },
  },
  noticeKinds: {
    goods_doubted: { page: "/vault/goods" },
    goods_credited: { page: "/vault/goods" },
    goods_dismissed: { page: "/vault/goods" },
    goods_taken_back: { page: "/vault/goods" },
  },
  assetKinds: { goods: { isTradable: true } },
} as const satisfies Manifest;
