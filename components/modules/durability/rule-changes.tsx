import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { readFile } from "@/lib/modules/durability/read-file";
import { changesBetween, EMPTY_FILE, rulesFor } from "@/lib/modules/durability/settings";

const MAX_SHOWN = 200;

/** Lists the `gamerule` commands that change a world's settings from `before` to `after`. */
export function RuleChanges({ before, after }: Record<"before" | "after", string | undefined>) {
  const t = useTranslations("durability.review");
  const rules = useMemo(() => {
    const [was, is] = [readFile(before ?? EMPTY_FILE).values, readFile(after ?? EMPTY_FILE).values];
    return [
      ...rulesFor(
        is,
        changesBetween(was, is).map(({ setting }) => setting),
      ),
    ];
  }, [before, after]);
  if (rules.length === 0) return null;
  const title = t("rules", { count: rules.length });
  return (
    <figure className="min-w-0 overflow-hidden rounded-lg border border-seam bg-night text-left">
      <figcaption className="border-b border-seam bg-felt px-3 py-1.5 text-sm font-bold">
        {title}
      </figcaption>
      <ul
        tabIndex={0}
        aria-label={title}
        className="max-h-60 overflow-auto px-3 py-1.5 font-mono text-xs leading-5 wrap-anywhere -outline-offset-2"
      >
        {rules.slice(0, MAX_SHOWN).map(([rule, value]) => (
          <li key={rule}>
            gamerule {rule} <b className="text-gold">{value}</b>
          </li>
        ))}
        {rules.length > MAX_SHOWN && (
          <li className="font-sans text-muted">{t("more", { count: rules.length - MAX_SHOWN })}</li>
        )}
      </ul>
    </figure>
  );
}
