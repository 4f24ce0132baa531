import type { Locale } from "@/module-kit/shared";
import { translatorFor, type Operation } from "@/module-kit/site";

/** What a reward was earned for, and any part of it that could not be paid. */
export function explainReward({ detail = {} }: Pick<Operation, "detail">, locale: Locale) {
  const t = translatorFor(locale);
  const { day, island, level, unpaid } = detail;
  const parts = [
    day && t("skyblock.rewards.ofDay", { day: String(day) }),
    level && t("skyblock.rewards.ofLevel", { level: String(level), island: String(island) }),
    unpaid && t("skyblock.rewards.unpaid", { parts: String(unpaid) }),
  ];
  return parts.filter(Boolean).join(" · ") || undefined;
}
