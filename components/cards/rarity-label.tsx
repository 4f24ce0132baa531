import { useLocale } from "next-intl";
import type { Rarity } from "@/lib/platform/base/rarity";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";

export function RarityLabel({ rarity, holo }: { rarity: Rarity; holo?: boolean | undefined }) {
  // Read the messages directly. A page has dozens of labels, and `useTranslations` would build a
  // translator for each.
  const messages = COMMON_MESSAGES[useLocale()];
  const label = (
    <span data-rarity={rarity} className="rarity">
      {messages.rarity[rarity]}
    </span>
  );
  if (!holo) return label;
  return (
    <span className="inline-flex flex-wrap items-center justify-center gap-x-2 font-bold">
      {label}
      <span className="holo-text">{messages.common.holo}</span>
    </span>
  );
}
