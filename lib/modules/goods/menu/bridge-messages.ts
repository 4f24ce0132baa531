import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";
import en from "../messages/en.json";
import { GOODS_ROUTES } from "../protocol";

type Kind = Exclude<keyof typeof en.goods.inGame, "kept">;

const KINDS = Object.keys(en.goods.inGame).filter((key): key is Kind => key !== "kept");

/** The other kinds of news are failures, which are red. */
const COLORS: Partial<Record<Kind, string>> = {
  keep_in_slot: "<yellow>",
  inventory_full: "<yellow>",
  held: "<yellow>",
  taken: "<gray>",
  credited: "",
  listed: "",
  received: "",
};

const REFUSALS = [...GOODS_ROUTES.checkGoods.refusals, "rate_limited"] as const;

/** What the bridge says by itself: a line for each kind of news, and for each refusal of a deposit. */
export function bridgeMessages(locale: Locale): Record<string, string> {
  const t = translatorFor(locale);
  const lines = [
    ...KINDS.map((kind) => [kind, (COLORS[kind] ?? "<red>") + t(`goods.inGame.${kind}`)] as const),
    ...REFUSALS.map((code) => {
      const line = t("goods.inGame.kept", { cause: t(`failure.${code}`) });
      return [`refused.${code}`, `<red>${line}`] as const;
    }),
    // The core's sentence sends the player to the game, where they already are.
    ["refused.mirror_mode", `<red>${t("goods.inGame.unavailable")}`] as const,
  ];
  return Object.fromEntries(lines.map(([key, line]) => [key, `%prefix% ${line}`]));
}
