import { useTranslations } from "next-intl";
import type { Merge } from "../draft/draft-store";

export function useMergeText() {
  const t = useTranslations("publishing");
  return ({ version, isOwn, isPublished, renumbered }: Merge): string => {
    if (isPublished) return t(isOwn ? "published" : "alreadyPublished", { version });
    const [first] = renumbered;
    const merged = t(isOwn ? "mergedOwn" : "merged", { version });
    if (!first) return merged;
    const { id, number } = first;
    return `${merged} ${t("renumbered", { id, number, others: renumbered.length - 1 })}`;
  };
}
