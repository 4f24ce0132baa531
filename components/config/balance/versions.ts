import { useFormatter, useTranslations } from "next-intl";
import { unstyled } from "@/components/ui/markup";
import type { Catalog, Openable } from "@/lib/content/catalog/catalog";

export interface Versions {
  draft: Catalog;
  live: Catalog;
}

/** One figure in both versions; null where a version has none. */
export interface Pair {
  draft: number | null;
  live: number | null;
}

/** Ignores tiny differences, since two ways of computing one figure may round differently. */
export const differs = ({ draft, live }: Pair): boolean =>
  draft === null || live === null
    ? draft !== live
    : draft !== live && Math.abs(draft - live) > 1e-7 * Math.min(draft, live);

export function useWording() {
  const format = useFormatter();
  const t = useTranslations("item");
  return {
    /** Rounds to a whole number from 100 up, and to three significant digits below that. */
    amount: (value: number) =>
      format.number(
        value,
        value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
      ),
    percent: (share: number) =>
      format.number(share, { style: "percent", maximumSignificantDigits: 4 }),
    nameOf: ({ kind, name }: Openable) =>
      kind === "pack" ? t("pack", { name: unstyled(name) }) : unstyled(name),
  };
}
